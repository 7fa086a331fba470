#pragma once

#include "core/raster/band.h"
#include "core/raster/large_shape.h"

// ---- Shapes ----

namespace spriteyard {
namespace detail {

/// The plain path, for any shape, pose and pen.
template <class AnyTarget, class Points, class AnyPen>
SPRITEYARD_APART void drawAnyShape(const AnyTarget &target, Points points, const Pose &pose, const AnyPen pen,
                                   Outputs *outputs)
{
    const Placement placement(pose, target.pixelAspect());
    Position from = placement.origin();
    for (short_point point; takePoint(points, point);) {
        const Position to = placement.place(point.x, point.y);
        if (point.bits & sL)
            drawLine(target, from, to, pen);
        if (outputs)
            outputs->record(point.bits, to);
        from = to;
    }
}

/// False if the pen is any other.
template <class AnyTarget, class Points>
SPRITEYARD_INLINE bool drawWithPlainPen(const AnyTarget &target, Points points, const Pose &pose,
                                        const Pen &pen, Outputs *outputs)
{
    if (pen.avoid.isSet())
        return false;
    drawLines(target, PointRun<Points>{points, PointRun<Points>::wholeShape, &pose}, pen.color, outputs);
    return true;
}

template <class AnyTarget, class Points, class AnyPen>
bool drawWithPlainPen(const AnyTarget &, Points, const Pose &, const AnyPen &, Outputs *)
{
    return false;
}

/// At least as far as a shape reaches from its origin, found without turning it.
template <class Points>
uint32_t roughRadius(Points points)
{
    unsigned across = 0;
    unsigned down = 0;
    for (short_point point; takePoint(points, point);) {
        across = greater(across, unsigned(magnitude<int32_t>(point.x)));
        down = greater(down, unsigned(magnitude<int32_t>(point.y)));
    }
    return uint32_t(greater(across, down)) + lesser(across, down) / 2 + across / 1024 + down / 1024 + 2;
}

template <class AnyTarget, class Points, class AnyPen>
SPRITEYARD_INLINE void drawPoints(const AnyTarget &target, Points points, const Pose &pose, const AnyPen &pen,
                                  Outputs *outputs)
{
    // Most shapes miss most bands.
    if (isBand(target) && !outputs && pen.margin() <= 1000 &&
        misses(target, pose, uint16_t(roughRadius(points) + uint32_t(pen.margin()))))
        return;
    if (!isSmallProcessor || !drawWithPlainPen(target, points, pose, pen, outputs))
        drawAnyShape(target, points, pose, pen, outputs);
}

} // namespace detail

/// Draws a shape, given as an array or as inFlash(array). Lines may be any length and may leave the target.
template <class Points, class AnyPen, class AnyTarget = Target>
SPRITEYARD_INLINE void drawShape(const AnyTarget &target, Points points, const Pose &pose, const AnyPen &pen,
                                 Outputs *outputs = nullptr)
{
    if (outputs)
        *outputs = Outputs();
    detail::drawPoints(target, points, pose, pen, outputs);
}

} // namespace spriteyard
