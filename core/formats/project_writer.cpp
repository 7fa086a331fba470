#include "core/formats/project.h"

#include "core/formats/json_text.h"

#include <QColor>

namespace yard {
namespace {

JsonText::Members contentJson(const Shape &shape)
{
    QList<JsonText> outputs;
    for (const Slot slot : allSlots) {
        if (!shape.outputName(slot).isEmpty())
            outputs.append(
                JsonText::inlineObject({{"slot", slot.number()}, {"name", shape.outputName(slot)}}));
    }
    QList<JsonText> points;
    for (const ShapePoint &point : shape.points)
        points.append(JsonText::inlineArray({point.at.x(), point.at.y(), point.bits()}));
    return {
        {"color", shape.color}, {"outputs", JsonText::array(outputs)}, {"points", JsonText::array(points)}};
}

JsonText::Members contentJson(const Sheet &sheet)
{
    const QSize size = sheet.pixels.size();
    QList<JsonText> rows;
    for (int y = 0; y < size.height(); ++y)
        rows.append(QString::fromLatin1(sheet.pixels.rows({0, y, size.width(), 1}).toHex()));
    return {{"palette", sheet.palette.value},
            {"size", JsonText::inlineArray({size.width(), size.height()})},
            {"cell", JsonText::inlineArray({sheet.cellSize.width(), sheet.cellSize.height()})},
            {"transparent", JsonText::numberOrNull(sheet.transparent)},
            {"rows", JsonText::array(rows)}};
}

JsonText itemJson(const Item &item, const QDir &folder)
{
    JsonText::Members members{
        {"id", item.id.value}, {"name", item.name}, {"kind", nameOf(item.kind(), kindNames)}};
    if (!item.source.isEmpty())
        members.append({"source", folder.relativeFilePath(item.source)});
    return JsonText::object(
        members + std::visit([](const auto &content) { return contentJson(content); }, item.content));
}

JsonText paletteJson(const Palette &palette)
{
    constexpr int colorsInLine = 8;
    QList<JsonText> lines;
    for (qsizetype first = 0; first < palette.colors.size(); first += colorsInLine) {
        QStringList names;
        for (const QRgb color : palette.colors.mid(first, colorsInLine))
            names.append(QColor(color).name().mid(1));
        lines.append(names.join(u' '));
    }
    return JsonText::object(
        {{"id", palette.id.value}, {"name", palette.name}, {"colors", JsonText::array(lines)}});
}

JsonText settingsJson(const ExportSettings &settings)
{
    return JsonText::inlineObject({{"language", nameOf(settings.language, languageNames)},
                                   {"namespace", settings.namespaceName},
                                   {"pixels", nameOf(settings.pixels, pixelFormatNames)},
                                   {"progmem", QJsonValue(settings.progmem)}});
}

} // namespace

QByteArray writeProject(const Document &document, const QDir &folder)
{
    QList<JsonText> items;
    for (const Item &item : document.items)
        items.append(itemJson(item, folder));
    QList<JsonText> palettes;
    for (const Palette &palette : document.palettes)
        palettes.append(paletteJson(palette));
    return JsonText::object({{"version", projectVersion},
                             {"reach", JsonText::numberOrNull(document.reach.pixels())},
                             {"export", settingsJson(document.exportSettings)},
                             {"items", JsonText::array(items)},
                             {"palettes", JsonText::array(palettes)}})
        .toUtf8();
}

} // namespace yard
