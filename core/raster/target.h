#pragma once

#include "core/raster/pose.h"

// ---- Targets ----

namespace spriteyard {

/// A palette index or none, such as a transparent index or an avoid color. Outside 0 to 255 is none.
class OptionalIndex {
public:
    constexpr OptionalIndex() : m_value(-1) {}
    constexpr OptionalIndex(int index) : m_value(static_cast<int16_t>(index >= 0 && index < 256 ? index : -1))
    {
    }

    constexpr bool isSet() const { return m_value >= 0; }
    constexpr bool is(uint8_t index) const { return m_value == index; }
    /// Meaningful only when set.
    constexpr uint8_t index() const { return static_cast<uint8_t>(m_value); }

private:
    int16_t m_value;
};

/// The proportions of one screen pixel: 320x200 on a 4:3 monitor is PixelAspect(5, 6).
/// What is drawn keeps its width in pixels, and its height is corrected so that circles stay round.
class PixelAspect {
public:
    constexpr PixelAspect() : m_width(1), m_height(1) {}
    constexpr PixelAspect(uint8_t wide, uint8_t tall)
        : m_width(detail::greater<uint8_t>(wide, 1)), m_height(detail::greater<uint8_t>(tall, 1))
    {
    }

    constexpr int width() const { return m_width; }
    constexpr int height() const { return m_height; }
    constexpr bool isSquare() const { return m_width == m_height; }

private:
    uint8_t m_width;
    uint8_t m_height;
};

/// A borrowed buffer of palette indices, up to 32,767 pixels a side. Nothing is read or written outside it.
struct Target {
    /// A top-down bitmap without padding.
    constexpr Target(uint8_t *topLeft, int columns, int rows) : Target(topLeft, columns, rows, columns) {}

    /// `rowStep` leads from a pixel to the one below it on screen, so it is negative in a bottom-up bitmap.
    constexpr Target(uint8_t *topLeft, int columns, int rows, intptr_t rowStep,
                     PixelAspect pixel = PixelAspect())
        : pixels(topLeft), width(detail::greater(columns, 0)), height(detail::greater(rows, 0)),
          stride(rowStep), aspect(pixel)
    {
    }

    uint8_t *row(int32_t y) const { return pixels + static_cast<intptr_t>(y) * stride; }

    bool contains(Position p) const
    {
        return static_cast<uint32_t>(p.x) < static_cast<uint32_t>(width) &&
               static_cast<uint32_t>(p.y) < static_cast<uint32_t>(height);
    }

    uint8_t *pixels;
    int width;
    int height;
    intptr_t stride;
    PixelAspect aspect;
};

namespace detail {

/// The pixels from `first` up to, but not including, `end`.
struct Span {
    bool isEmpty() const { return first >= end; }
    int size() const { return end - first; }

    int first;
    int end;
};

/// The part of a span that lies within 0 to `limit`.
inline Span visiblePart(int64_t first, int64_t end, int limit)
{
    return Span{static_cast<int>(clamped<int64_t>(first, 0, limit)),
                static_cast<int>(clamped<int64_t>(end, 0, limit))};
}

inline void fillBytes(uint8_t *to, int count, uint8_t value)
{
#ifdef __GNUC__
    __builtin_memset(to, value, static_cast<unsigned>(count));
#else
    for (int i = 0; i < count; ++i)
        to[i] = value;
#endif
}

inline void copyBytes(uint8_t *to, const uint8_t *from, int count)
{
#ifdef __GNUC__
    __builtin_memmove(to, from, static_cast<unsigned>(count));
#else
    for (int i = 0; i < count; ++i)
        to[i] = from[i];
#endif
}

inline void copyBytes(uint8_t *to, Flash<uint8_t> from, int count)
{
    for (int i = 0; i < count; ++i)
        to[i] = from[i];
}

} // namespace detail

inline void fill(const Target &target, uint8_t color)
{
    for (int y = 0; y < target.height && target.width > 0; ++y)
        detail::fillBytes(target.row(y), target.width, color);
}

} // namespace spriteyard
