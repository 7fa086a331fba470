#pragma once

#include "core/raster/sprite.h"

// ---- Scenery ----

namespace spriteyard {

/// Repeats a picture across the target, so that column x shows its column (x + shift) mod width.
/// Its first row goes on row `top`, and its pivot is not used.
template <class Bytes>
void drawScrolled(const Target &target, const BasicSprite<Bytes> &picture, int32_t shift, int32_t top = 0)
{
    if (picture.isEmpty())
        return;
    const BasicSprite<Bytes> source = picture;
    const int start = static_cast<int>((shift % source.width + source.width) % source.width);
    const detail::Span rows =
        detail::visiblePart(top, static_cast<int64_t>(top) + source.height, target.height);
    const bool isPlain = !source.transparent.isSet() && !source.colors && !source.flipsX();
    for (int y = rows.first; y < rows.end; ++y) {
        for (int x = 0, column = start; x < target.width; column = 0) {
            const int count = detail::lesser(source.width - column, target.width - x);
            const Bytes from = source.pixels + source.offsetOf(column, static_cast<int>(y - top));
            uint8_t *const to = target.row(y) + x;
            if (isPlain) {
                detail::copyBytes(to, from, count);
            } else {
                for (int i = 0; i < count; ++i)
                    source.plot(to[i], from[i * source.columnStep()]);
            }
            x += count;
        }
    }
}

/// A quadrilateral with vertical sides at x1 and x2. Its edges belong to it.
/// Either side may come first, and coordinates beyond 2^29 count as that limit.
struct Wall {
    int32_t x1;
    int32_t top1;
    int32_t bottom1;
    int32_t x2;
    int32_t top2;
    int32_t bottom2;
};

namespace detail {

/// The columns of a wall, counted from its left side: `first` up to, but not including, `end`.
struct WallSteps {
    int32_t first;
    int32_t end;
};

/// Where an edge that goes from row `from` to row `to` in `run` steps is on row y or above it.
/// Edges round as lines do.
inline WallSteps stepsAbove(int32_t y, int32_t from, int32_t to, int32_t run)
{
    if (y >= greater(from, to) || y < lesser(from, to))
        return WallSteps{0, y < from ? 0 : run + 1};
    // The first step at which the edge has moved `distance` rows. An exact half rounds to even.
    const int32_t distance = to > from ? y - from + 1 : from - y;
    const uint32_t twiceRise = 2 * static_cast<uint32_t>(magnitude(to - from));
    const uint64_t product =
        static_cast<uint64_t>(2 * static_cast<uint32_t>(distance) - 1) * static_cast<uint32_t>(run);
    const int32_t step =
        static_cast<int32_t>((product + (twiceRise - (distance % 2 == 0 ? 1 : 0))) / twiceRise);
    return to > from ? WallSteps{0, step} : WallSteps{step, run + 1};
}

/// With x1 <= x2, tops above bottoms, and equal sides if it is one column wide.
inline Wall tidied(const Wall &wall)
{
    const auto limited = [](int32_t value) {
        return clamped<int32_t>(value, -(INT32_C(1) << 29), INT32_C(1) << 29);
    };
    const Wall w{limited(wall.x1),
                 limited(lesser(wall.top1, wall.bottom1)),
                 limited(greater(wall.top1, wall.bottom1)),
                 limited(wall.x2),
                 limited(lesser(wall.top2, wall.bottom2)),
                 limited(greater(wall.top2, wall.bottom2))};
    if (w.x1 != w.x2)
        return w.x1 < w.x2 ? w : Wall{w.x2, w.top2, w.bottom2, w.x1, w.top1, w.bottom1};
    const int32_t top = lesser(w.top1, w.top2);
    const int32_t bottom = greater(w.bottom1, w.bottom2);
    return Wall{w.x1, top, bottom, w.x1, top, bottom};
}

} // namespace detail

inline void drawWall(const Target &target, const Wall &corners, uint8_t color)
{
    using namespace detail;
    const Wall wall = tidied(corners);
    const int32_t run = wall.x2 - wall.x1;
    const Span rows =
        visiblePart(lesser(wall.top1, wall.top2), greater(wall.bottom1, wall.bottom2) + 1, target.height);
    for (int y = rows.first; y < rows.end; ++y) {
        const WallSteps underTop = stepsAbove(y, wall.top1, wall.top2, run);
        const WallSteps overBottom = stepsAbove(-y, -wall.bottom1, -wall.bottom2, run);
        const Span span = visiblePart(wall.x1 + greater(underTop.first, overBottom.first),
                                      wall.x1 + lesser(underTop.end, overBottom.end), target.width);
        if (!span.isEmpty())
            fillBytes(target.row(y) + span.first, span.size(), color);
    }
}

} // namespace spriteyard
