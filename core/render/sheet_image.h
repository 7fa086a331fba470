#pragma once

#include "core/model/document.h"

#include <QImage>

namespace yard {

/// A Format_Indexed8 picture of `rows`, which has no padding.
QImage indexedImage(QSize size, const QByteArray &rows, const Colors &colors);

/// The indices of a Format_Indexed8 picture, top row first and without padding.
QByteArray indexRows(const QImage &image);

Pixels pixelsIn(const QImage &image);
/// The highest index in a Format_Indexed8 picture.
int highestIndex(const QImage &image);

/// Adds black to the color table until it covers every index in use.
void coverIndices(QImage &image);

/// A Format_Indexed8 picture whose colors are opaque, except that `transparent` has an alpha of 0.
QImage withTransparentIndex(QImage image, std::optional<ColorIndex> transparent);

/// Part of a sheet as Format_Indexed8, with its transparent index and a color for every index in use.
QImage sheetImage(const Sheet &sheet, const Colors &colors, QRect area);

/// For the screen: every `step`th pixel of `area`, in true color.
QImage sheetPreview(const Sheet &sheet, const Colors &colors, QRect area, int step = 1);
/// The first cells of a sheet, a pixel apart, and rearranged to be about twice as wide as high.
QImage contactSheet(const Sheet &sheet, const Colors &colors);
/// An index that the item does not draw, if there is one: a sheet's transparent index, or else the highest.
ColorIndex unusedIndex(const Document &document, const Item &item, std::optional<ColorIndex> lineColor = {});

} // namespace yard
