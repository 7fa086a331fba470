#pragma once

#include "core/raster/memory.h"
#include "core/raster/short_point.h"

// ---- Reading a shape's points ----

namespace spriteyard {
namespace detail {

/// In the bits of a move that starts a path.
constexpr unsigned startsPath = 8;

/// Reads a point and moves past it. False at the end of the shape.
template <class Points>
SPRITEYARD_INLINE bool takePoint(Points &points, short_point &point)
{
    point = points[0];
    points = points + 1;
    return point.x != END_OF_SHORT_POINTS;
}

/// Word by word, so that an AVR keeps the point in registers.
SPRITEYARD_INLINE bool takePoint(Flash<short_point> &points, short_point &point)
{
    if (!isSmallProcessor || sizeof(short_point) != 3 * sizeof(short))
        return takePoint<Flash<short_point>>(points, point);
    Flash<short> words(&points.address()->x);
    point.x = words.take();
    point.y = words.take();
    point.bits = static_cast<unsigned short>(words.take());
    points = inFlash(reinterpret_cast<const short_point *>(words.address()));
    return point.x != END_OF_SHORT_POINTS;
}

} // namespace detail
} // namespace spriteyard
