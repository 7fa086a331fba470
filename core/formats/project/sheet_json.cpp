#include "core/formats/indexing.h"
#include "core/formats/project/contents.h"

namespace yard {
namespace {

Pixels readPixels(const JsonField &field)
{
    const QSize size = readSize(field["size"]);
    checkedPictureSize(size.width(), size.height());
    QByteArray rows;
    for (const JsonField &row : field["rows"].elements(size.height(), size.height())) {
        const QByteArray indices = readHex(row);
        if (indices.size() != size.width())
            row.fail(FormatText::tr("must have %1 pixels").arg(size.width()));
        rows += indices;
    }
    return {size, rows};
}

QMap<Cell, CellMarks> readMarks(const JsonField &list)
{
    QMap<Cell, CellMarks> all;
    for (const JsonField &field : list.optionalElements(highestId)) {
        field.allowOnly({"cell", "pivot", "points"});
        const QPoint cell = readPair(field["cell"], 0, maxPictureSide);
        CellMarks &marks = all[{cell.x(), cell.y()}];
        if (field["pivot"].exists())
            marks.pivot = readPair(field["pivot"], -maxMark, maxMark);
        for (const JsonField &point : field["points"].optionalElements(slotCount)) {
            const QList<JsonField> parts = point.elements(3, 3);
            marks.outputs[readSlot(parts[0])] =
                QPoint(parts[1].integer(-maxMark, maxMark), parts[2].integer(-maxMark, maxMark));
        }
    }
    return all;
}

JsonText marksJson(const QMap<Cell, CellMarks> &all)
{
    QList<JsonText> list;
    for (const auto &[cell, marks] : all.asKeyValueRange()) {
        QList<JsonText> points;
        for (const Slot slot : allSlots) {
            if (const std::optional<QPoint> at = marks.outputs[slot])
                points.append(JsonText::inlineArray({slot.number(), at->x(), at->y()}));
        }
        list.append(JsonText::inlineObject({{"cell", pairJson(QPoint(cell.column, cell.row))},
                                            {"pivot", marks.pivot ? pairJson(*marks.pivot) : QJsonValue()},
                                            {"points", JsonText::inlineArray(points)}}));
    }
    return JsonText::array(list);
}

} // namespace

Sheet readSheet(const JsonField &field, const Document &document)
{
    field.allowOnly({"id", "name", "kind", "source", "palette", "size", "cell", "transparent", "outputs",
                     "marks", "rows"});
    Sheet sheet{readPixels(field), readSize(field["cell"])};
    if (!sheet.allowsCellSize(sheet.cellSize))
        field["cell"].fail(FormatText::tr("is larger than the picture"));
    if (field["transparent"].exists())
        sheet.transparent = readIndex(field["transparent"]);
    sheet.palette = readPaletteId(field["palette"], document);
    sheet.marks = readMarks(field["marks"]);
    sheet.outputNames = readOutputNames(field["outputs"]);
    return sheet;
}

JsonText::Members contentJson(const Sheet &sheet)
{
    const QSize size = sheet.pixels.size();
    QList<JsonText> rows;
    for (int y = 0; y < size.height(); ++y)
        rows.append(QString::fromLatin1(sheet.pixels.rows({0, y, size.width(), 1}).toHex()));
    return {{"palette", sheet.palette.value},
            {"size", pairJson(size)},
            {"cell", pairJson(sheet.cellSize)},
            {"transparent", JsonText::numberOrNull(sheet.transparent)},
            {"outputs", outputNamesJson(sheet.outputNames)},
            {"marks", marksJson(sheet.marks)},
            {"rows", JsonText::array(rows)}};
}

} // namespace yard
