#include "core/formats/project.h"

#include "core/formats/indexing.h"
#include "core/formats/json_field.h"
#include "core/formats/picture_sheet.h"

#include <QSet>

namespace yard {
namespace {

constexpr int highestId = 1'000'000'000;

QByteArray hexBytes(const JsonField &field)
{
    const QByteArray digits = field.text().remove(u' ').toLatin1();
    QByteArray bytes = QByteArray::fromHex(digits);
    if (bytes.toHex() != digits.toLower())
        field.fail(FormatText::tr("must be pairs of hexadecimal digits"));
    return bytes;
}

QSize readSize(const JsonField &field)
{
    const QList<JsonField> sides = field.elements(2, 2);
    return {sides[0].integer(1, maxPictureSide), sides[1].integer(1, maxPictureSide)};
}

int readUniqueId(const JsonField &field, QSet<int> &taken)
{
    const int id = field.integer(1, highestId);
    if (taken.contains(id))
        field.fail(FormatText::tr("is used twice"));
    taken.insert(id);
    return id;
}

Colors readColors(const JsonField &field)
{
    QByteArray triples;
    for (const JsonField &line : field.elements())
        triples += hexBytes(line);
    if (triples.isEmpty() || triples.size() > 768 || triples.size() % 3 != 0)
        field.fail(FormatText::tr("must be 1 to 256 colors of six digits"));
    return colorsOfTriples(triples);
}

ShapePoint readPoint(const JsonField &field)
{
    const QList<JsonField> parts = field.elements(3, 3);
    const QPoint at(parts[0].integer(-maxCoordinate, maxCoordinate),
                    parts[1].integer(-maxCoordinate, maxCoordinate));
    if (const std::optional<ShapePoint> point = ShapePoint::fromBits(at, parts[2].integer(0, sL | sANY_OUTS)))
        return *point;
    parts[2].fail(FormatText::tr("must be 0 (move) or 16 (line), plus 1 to 7 for an output point"));
}

Shape readShape(const JsonField &field)
{
    field.allowOnly({"id", "name", "kind", "source", "color", "outputs", "points"});
    Shape shape;
    shape.color = ColorIndex(field["color"].integer(0, 255));
    for (const JsonField &output : field["outputs"].elements(0, slotCount))
        shape.outputName(Slot(output["slot"].integer(0, slotCount - 1))) = output["name"].text();
    for (const JsonField &point : field["points"].elements())
        shape.points.append(readPoint(point));
    return shape;
}

Sheet readSheet(const JsonField &field, const Document &document)
{
    field.allowOnly({"id", "name", "kind", "source", "palette", "size", "cell", "transparent", "rows"});
    const QSize size = readSize(field["size"]);
    checkedPictureSize(size.width(), size.height());
    QByteArray rows;
    for (const JsonField &row : field["rows"].elements(size.height(), size.height())) {
        const QByteArray indices = hexBytes(row);
        if (indices.size() != size.width())
            row.fail(FormatText::tr("must have %1 pixels").arg(size.width()));
        rows += indices;
    }
    Sheet sheet{Pixels(size, rows), readSize(field["cell"])};
    if (!sheet.allowsCellSize(sheet.cellSize))
        field["cell"].fail(FormatText::tr("is larger than the picture"));
    if (field["transparent"].exists())
        sheet.transparent = ColorIndex(field["transparent"].integer(0, 255));
    sheet.palette = {field["palette"].integer(1, highestId)};
    if (!document.palette(sheet.palette))
        field["palette"].fail(FormatText::tr("is not the id of a palette"));
    return sheet;
}

Item readItem(const JsonField &field, const Document &document, const Input &input)
{
    Item item{{}, field["name"].text(), Shape()};
    if (field["source"].exists())
        item.source = QDir::cleanPath(input.folder.absoluteFilePath(field["source"].text()));
    switch (field["kind"].choice<Kind>(kindNames)) {
    case Kind::Shape:
        item.content = readShape(field);
        break;
    case Kind::Sheet:
        item.content = withOptions(readSheet(field, document), input.options);
        break;
    }
    return item;
}

ExportSettings readSettings(const JsonField &field)
{
    field.allowOnly({"language", "namespace", "pixels", "progmem"});
    return {field["language"].choice<Language>(languageNames), field["namespace"].text(),
            field["pixels"].choice<PixelFormat>(pixelFormatNames), field["progmem"].boolean()};
}

} // namespace

Loaded readProject(const Input &input)
{
    const JsonField root = JsonField::parse(input.text());
    if (!root["version"].exists())
        throw Error{FormatText::tr("this is not a Spriteyard project: it has no version")};
    if (const int version = root["version"].integer(1, INT_MAX); version > projectVersion) {
        throw Error{FormatText::tr("the project is from a later Spriteyard: its format version is %1, and "
                                   "this one reads up to %2")
                        .arg(version)
                        .arg(projectVersion)};
    }
    root.allowOnly({"version", "reach", "export", "items", "palettes"});

    Document document;
    document.reach =
        root["reach"].exists() ? Reach(root["reach"].integer(Reach::least, Reach::most)) : Reach::unlimited();
    document.exportSettings = readSettings(root["export"]);
    document.palettes.clear();
    QSet<int> paletteIds;
    for (const JsonField &field : root["palettes"].elements(1, highestId))
        document.palettes.append(
            {{readUniqueId(field["id"], paletteIds)}, field["name"].text(), readColors(field["colors"])});
    QSet<int> itemIds;
    for (const JsonField &field : root["items"].elements()) {
        document.items.append(readItem(field, document, input));
        document.items.last().id = {readUniqueId(field["id"], itemIds)};
    }
    return {document};
}

} // namespace yard
