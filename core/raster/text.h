#pragma once

#include "core/raster/shape.h"

// ---- Vector text ----
// A font is one array of short_point. Entry 0 holds the line height (x) and the gap after a glyph (y).
// Entries 1 to 95 hold, for ' ' to '~', where the glyph starts in the array (x) and its advance (y).
// Each glyph is an ordinary shape.

namespace spriteyard {

/// Which part of each line is on the origin. The origin is halfway up the first line's capitals.
enum class Align : uint8_t { Left, Center, Right };

namespace detail {

template <class Font>
short_point glyphEntry(Font font, char character)
{
    return font[1 + (character >= ' ' && character <= '~' ? character : '?') - ' '];
}

} // namespace detail

/// The distance across the first line of `text`, at 100%.
template <class Font>
int32_t textWidth(Font font, const char *text)
{
    int32_t width = 0;
    for (; *text != '\0' && *text != '\n'; ++text)
        width += detail::glyphEntry(font, *text).y;
    return detail::greater<int32_t>(width - font[0].y, 0);
}

/// Gives each point of `text` to visit(x, y, bits), as if it were one shape. A character that the font lacks
/// becomes '?', and what lies more than 32,000 pixels out is left out.
template <class Font, class Visit>
void forEachTextPoint(Font font, const char *text, Align align, Visit visit)
{
    for (int32_t y = 0; *text != '\0'; y -= font[0].x) {
        int32_t x = align == Align::Left ? 0 : -textWidth(font, text) / (align == Align::Center ? 2 : 1);
        for (; *text != '\0' && *text != '\n'; ++text) {
            const short_point entry = detail::glyphEntry(font, *text);
            const bool isNear = detail::magnitude(x) <= 32000 && y >= -32000;
            for (Font glyph = font + entry.x; isNear && glyph[0].x != END_OF_SHORT_POINTS;
                 glyph = glyph + 1) {
                const short_point point = glyph[0];
                visit(static_cast<short>(x + point.x), static_cast<short>(y + point.y), point.bits);
            }
            x += entry.y;
        }
        text += *text == '\n' ? 1 : 0;
    }
}

/// Draws a string, turned and scaled as a whole. `font` is an exported font's array, or inFlash() of it.
template <class Font, class AnyPen>
void drawText(const Target &target, Font font, const char *text, const Pose &pose, const AnyPen &pen,
              Align align = Align::Left)
{
    const Placement placement(pose, target.aspect);
    Position from = placement.origin();
    forEachTextPoint(font, text, align, [&](short x, short y, unsigned bits) {
        const Position to = placement.place(x, y);
        if (bits & sL)
            detail::drawLine(target, from, to, pen);
        from = to;
    });
}

} // namespace spriteyard
