#pragma once

#include "core/raster/shape.h"

// ---- Vector text ----
// A font is one array of short_point. Entry 0 holds the line height (x) and the gap after a glyph (y).
// Entries 1 to 95 hold, for ' ' to '~', where the glyph starts in the array (x) and its advance (y).
// Each glyph is an ordinary shape. A font of only some characters has the number of such entries in the bits
// of entry 0, and each one's character in its bits. Its entry 1 is a blank, for all that it lacks.

namespace spriteyard {

/// Which part of each line is on the origin. The origin is halfway up the first line's capitals.
enum class Align : uint8_t { Left, Center, Right };

namespace detail {

template <class Font>
short_point glyphEntry(Font font, char character)
{
    const uint8_t code = uint8_t(character >= ' ' && character <= '~' ? character : '?');
    uint8_t entry = uint8_t(font[0].bits);
    if (entry == 0)
        entry = uint8_t(1 + code - ' ');
    else
        while (entry > 1 && uint8_t(font[entry].bits) != code)
            --entry;
    return font[entry];
}

/// A glyph, moved to its place in the text.
template <class Font>
struct GlyphPoints {
    Font points;
    short x;
    short y;
};

template <class Font>
SPRITEYARD_INLINE bool takePoint(GlyphPoints<Font> &glyph, short_point &point)
{
    if (!takePoint(glyph.points, point))
        return false;
    point.x = short(point.x + glyph.x);
    point.y = short(point.y + glyph.y);
    return true;
}

template <class Font, class Text>
int32_t lineWidth(Font font, Text text)
{
    int32_t width = 0;
    for (char character = take(text); character != '\0' && character != '\n'; character = take(text))
        width += glyphEntry(font, character).y;
    return greater<int32_t>(width - font[0].y, 0);
}

template <class Font, class Text, class Visit>
void forEachGlyph(Font font, Text text, Align align, Visit visit)
{
    char character = '\n';
    for (int32_t y = 0; character == '\n'; y -= font[0].x) {
        int32_t x = align == Align::Left ? 0 : -(lineWidth(font, text) >> (align == Align::Center ? 1 : 0));
        for (character = take(text); character != '\0' && character != '\n'; character = take(text)) {
            const short_point entry = glyphEntry(font, character);
            if (magnitude(x) <= 32000 && y >= -32000)
                visit(GlyphPoints<Font>{font + entry.x, short(x), short(y)});
            x += entry.y;
        }
    }
}

template <class AnyTarget, class Font, class Text, class AnyPen>
void drawGlyphs(const AnyTarget &target, Font font, Text text, const Pose &pose, const AnyPen &pen,
                Align align)
{
    forEachGlyph(font, text, align,
                 [&](GlyphPoints<Font> glyph) { drawPoints(target, glyph, pose, pen, nullptr); });
}

/// Here the compiler knows that the pen avoids no color, and leaves out the code for that.
template <class AnyTarget, class Font, class Text>
void drawPlainGlyphs(const AnyTarget &target, Font font, Text text, const Pose &pose, uint8_t color,
                     Align align)
{
    forEachGlyph(font, text, align,
                 [&](GlyphPoints<Font> glyph) { drawPoints(target, glyph, pose, Pen(color), nullptr); });
}

template <class AnyTarget, class Font, class Text>
SPRITEYARD_INLINE void drawGlyphs(const AnyTarget &target, Font font, Text text, const Pose &pose,
                                  const Pen &pen, Align align)
{
    if (isSmallProcessor && !pen.avoid.isSet())
        drawPlainGlyphs(target, font, text, pose, pen.color, align);
    else
        drawGlyphs<AnyTarget, Font, Text, Pen>(target, font, text, pose, pen, align);
}

} // namespace detail

/// The distance across the first line of `text`, at 100%.
template <class Font>
int32_t textWidth(Font font, const char *text)
{
    return detail::lineWidth(font, text);
}

/// Gives each point of `text` to visit(x, y, bits), as if it were one shape. A character beyond ASCII
/// becomes '?', and what lies more than 32,000 pixels out is left out.
template <class Font, class Visit>
void forEachTextPoint(Font font, const char *text, Align align, Visit visit)
{
    detail::forEachGlyph(font, text, align, [&](detail::GlyphPoints<Font> glyph) {
        for (short_point point; takePoint(glyph, point);)
            visit(point.x, point.y, point.bits);
    });
}

/// Draws a string, turned and scaled as a whole. `font` is an exported font's array, or inFlash() of it.
template <class Font, class AnyPen, class AnyTarget = Target>
SPRITEYARD_INLINE void drawText(const AnyTarget &target, Font font, const char *text, const Pose &pose,
                                const AnyPen &pen, Align align = Align::Left)
{
    detail::drawGlyphs(target, font, text, pose, pen, align);
}

/// The same for a string in flash.
template <class Font, class AnyPen, class AnyTarget = Target>
SPRITEYARD_INLINE void drawText(const AnyTarget &target, Font font, Flash<char> text, const Pose &pose,
                                const AnyPen &pen, Align align = Align::Left)
{
    detail::drawGlyphs(target, font, text, pose, pen, align);
}

} // namespace spriteyard
