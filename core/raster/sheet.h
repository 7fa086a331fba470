#pragma once

#include "core/raster/scale.h"

// ---- Sheets ----

namespace spriteyard {

/// The cell of a picture in this column and row, from 0, with its pivot in the center.
/// It is empty, and so draws nothing, if the picture has no such cell.
template <class Bytes>
BasicSprite<Bytes> cellOf(BasicSprite<Bytes> sheet, int cellWidth, int cellHeight, int column, int row)
{
    const bool exists = cellWidth > 0 && cellHeight > 0 && column >= 0 && row >= 0 &&
                        column < sheet.width / cellWidth && row < sheet.height / cellHeight;
    if (exists)
        sheet.pixels =
            sheet.pixels + (static_cast<intptr_t>(row) * cellHeight * sheet.stride + column * cellWidth);
    sheet.width = exists ? cellWidth : 0;
    sheet.height = exists ? cellHeight : 0;
    return sheet.withPivot(Pivot::inHalves(sheet.width, sheet.height));
}

/// The columns of a tank sheet.
enum class TankView : uint8_t { Front, Left, Rear, Right, Explosion };

/// Draws from a 320x200 tank sheet: 64x40 cells, a row for each player, and index 255 transparent.
class TankSheet {
public:
    TankSheet(const Target &target, const uint8_t *pixels) : m_target(target), m_pixels(pixels) {}

    /// For turning, flipping or recoloring with drawSprite.
    Sprite sprite(TankView view, int player) const
    {
        return cellOf(Sprite(m_pixels, 320, 200).withTransparent(255), 64, 40, static_cast<int>(view),
                      player);
    }

    /// Centers the tank on (x, y). Players count from 0.
    void draw(int32_t x, int32_t y, int32_t percent, TankView view, int player) const
    {
        drawScaled(m_target, sprite(view, player), x, y, Percent(percent));
    }

private:
    Target m_target;
    const uint8_t *m_pixels;
};

} // namespace spriteyard
