#include "core/render/sheet_image.h"

#include "core/model/paths.h"

#include <QPainter>

#include <algorithm>
#include <bit>
#include <bitset>
#include <cmath>

namespace yard {

QImage indexedImage(QSize size, const QByteArray &rows, const Colors &colors)
{
    QImage image(size, QImage::Format_Indexed8);
    image.setColorTable(colors);
    for (int y = 0; y < size.height(); ++y)
        std::copy_n(rows.constData() + qsizetype(y) * size.width(), size.width(), image.scanLine(y));
    return image;
}

QByteArray indexRows(const QImage &image)
{
    QByteArray rows;
    rows.reserve(qsizetype(image.width()) * image.height());
    for (int y = 0; y < image.height(); ++y)
        rows.append(reinterpret_cast<const char *>(image.constScanLine(y)), image.width());
    return rows;
}

Pixels pixelsIn(const QImage &image)
{
    return {image.size(), indexRows(image)};
}

int highestIndex(const QImage &image)
{
    uchar highest = 0;
    for (int y = 0; y < image.height(); ++y)
        highest = std::max(highest,
                           *std::max_element(image.constScanLine(y), image.constScanLine(y) + image.width()));
    return highest;
}

void coverIndices(QImage &image)
{
    Colors colors = image.colorTable();
    colors.resize(std::max(image.colorCount(), highestIndex(image) + 1), qRgb(0, 0, 0));
    image.setColorTable(colors);
}

QImage withTransparentIndex(QImage image, std::optional<ColorIndex> transparent)
{
    Colors colors = image.colorTable();
    if (transparent && *transparent >= colors.size())
        colors.resize(*transparent + 1);
    for (int index = 0; index < colors.size(); ++index)
        colors[index] = transparent == index ? colors[index] & RGB_MASK : colors[index] | ~RGB_MASK;
    image.setColorTable(colors);
    return image;
}

QImage sheetImage(const Sheet &sheet, const Colors &colors, QRect area)
{
    QImage image = indexedImage(area.size(), sheet.pixels.rows(area), colors);
    coverIndices(image);
    return withTransparentIndex(std::move(image), sheet.transparent);
}

QImage sheetPreview(const Sheet &sheet, const Colors &colors, QRect area, int step)
{
    Colors table = paddedColors(colors);
    if (sheet.transparent)
        table[*sheet.transparent] = 0;
    QImage image((area.width() + step - 1) / step, (area.height() + step - 1) / step,
                 sheet.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    std::ranges::transform(sheet.pixels.sampledRows(area, step), reinterpret_cast<QRgb *>(image.bits()),
                           [shown = table.constData()](char index) { return shown[ColorIndex(index)]; });
    return image;
}

QImage contactSheet(const Sheet &sheet, const Colors &colors)
{
    const QList<Cell> cells = sheet.cells().mid(0, 256);
    const int count = int(cells.size());
    const int columns = std::min(count, int(std::bit_ceil(unsigned(std::sqrt(2.0 * count)))));
    const QSize pitch = sheet.cellSize + QSize(1, 1);
    QImage contact(columns * pitch.width() - 1, (count + columns - 1) / columns * pitch.height() - 1,
                   QImage::Format_ARGB32_Premultiplied);
    contact.fill(Qt::transparent);
    QPainter painter(&contact);
    for (int index = 0; index < count; ++index)
        painter.drawImage(index % columns * pitch.width(), index / columns * pitch.height(),
                          sheetPreview(sheet, colors, sheet.cellRect(cells[index])));
    painter.end();
    return contact;
}

ColorIndex unusedIndex(const Document &document, const Item &item, std::optional<ColorIndex> lineColor)
{
    if (item.sheet() && item.sheet()->transparent)
        return *item.sheet()->transparent;
    std::bitset<256> used;
    const auto mark = [&](const Item *art, std::optional<Cell> cell, ColorIndex color) {
        const Sheet *sheet = art ? art->sheet() : nullptr;
        if (!sheet) {
            used |= indicesInFrames(art && art->shape() ? *art->shape() : Shape(), lineColor.value_or(color));
            return;
        }
        for (const char index : sheet->pixels.rows(cell ? sheet->cellRect(*cell) : sheet->pixels.rect())) {
            for (int variant = 0;
                 sheet->transparent != ColorIndex(index) && variant <= sheet->variants.size(); ++variant)
                used.set(variant == 0 ? ColorIndex(index)
                                      : sheet->variants[variant - 1].swap[ColorIndex(index)]);
        }
    };
    match(
        item.content, [&](const Shape &shape) { mark(&item, std::nullopt, shape.color); },
        [&](const OneOf<Sheet, Scene> auto &) { mark(&item, std::nullopt, 0); },
        [&](const Map &map) {
            for (const ItemId id : map.sheets())
                mark(document.item(id), std::nullopt, 0);
        },
        [&](const Rig &rig) {
            for (const Part &part : rig.parts)
                mark(document.art(part.art), part.animation ? std::nullopt : std::optional(part.art.cell),
                     document.colorOf(part));
        });
    ColorIndex index = 255;
    while (index > 0 && used[index])
        --index;
    return index;
}

} // namespace yard
