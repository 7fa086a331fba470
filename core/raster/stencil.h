#pragma once

#include "core/raster/box.h"
#include "core/raster/small_body.h"

// ---- Marking the pixels of bodies ----

namespace spriteyard {
namespace detail {

SPRITEYARD_INLINE const MonoPageTarget &withPixels(const MonoPageTarget &target, SquarePixels)
{
    return target;
}

inline AspectTarget<MonoPageTarget> withPixels(const MonoPageTarget &target, PixelAspect aspect)
{
    return withPixelAspect(target, aspect);
}

/// Takes the next loop of a path, with its count and no colors. True if it ends where it began.
template <class Points>
SPRITEYARD_APART bool takeLoop(PathRun<Points> &rest, PathRun<Points> &loop)
{
    loop.points = rest.points;
    unsigned count = 1;
    while (count < rest.count && (memberAt(loop.points, int(count), &short_point::bits) & sL) != 0)
        ++count;
    loop.count = count;
    rest.count -= count;
    rest.points = rest.points + intptr_t(count);
    return isSamePoint(loop.points, 0, int(count - 1));
}

/// Draws a shape's body in one color.
template <class AnyTarget, class Points>
SPRITEYARD_APART void drawBody(const AnyTarget &target, Points points, const Pose &pose, uint8_t color)
{
    for (PathRun<Points> path(points, &pose); path.next(0);) {
        bool hasOpenLoop = false;
        for (PathRun<Points> rest = path, loop = path; rest.count != 0;) {
            const bool isClosed = takeLoop(rest, loop);
            hasOpenLoop = hasOpenLoop || !isClosed;
            loop.fill = isClosed ? color : -1;
            loop.line = color;
            if (loop.count > 1 && (isClosed || (path.line.isSet() && !path.fill.isSet())))
                drawPath(target, loop);
        }
        // Closed loops cover their fill already.
        if (path.fill.isSet() && hasOpenLoop) {
            path.fill = path.line = color;
            drawPath(target, path);
        }
    }
}

/// A function of its own, so that its memory is free again for the plain path.
template <class Points>
SPRITEYARD_APART bool drawSmallBody(const MonoPageTarget &target, Points points, const Pose &pose, bool sets)
{
    return SmallBody<Points>(target, points, sets).draw(pose);
}

/// A few pixels of the plane, a bit each, and whether bodies set or clear them.
struct Stencil {
    /// A position so far out that this wraps stays far out.
    SPRITEYARD_APART Pose inside(const Pose &pose) const
    {
        return Pose(int32_t(distance(corner.x, limited(pose.at.x, farthestOrigin))),
                    int32_t(distance(corner.y, limited(pose.at.y, farthestOrigin))), pose.angle, pose.scale);
    }

    MonoPageTarget bits;
    Position corner;
    bool sets;
};

/// The action that marks bodies on a stencil.
template <class Pixels>
struct Stamping {
    template <class Points>
    void shape(Points points, const Pose &pose) const
    {
        const Pose inside = stencil.inside(pose);
        if (!isSmallProcessor || !PixelAspect(pixels).isSquare() ||
            !drawSmallBody(stencil.bits, points, inside, stencil.sets))
            drawBody(withPixels(stencil.bits, pixels), points, inside, stencil.sets);
    }

    template <class AnySprite>
    void sprite(const AnySprite &art, const Pose &pose) const
    {
        uint8_t lit[32];
        drawSprite(withPixels(inOneColor(lit), pixels), art, stencil.inside(pose));
    }

    template <class AnySprite>
    void upright(const AnySprite &art, const Pose &pose) const
    {
        uint8_t lit[32];
        const Position at = stencil.inside(pose).at;
        drawUpright(inOneColor(lit), art, at.x, at.y);
    }

    bool settles(const Pose &pose, uint16_t radius) const
    {
        return misses(withPixels(stencil.bits, pixels), stencil.inside(pose), radius);
    }

    MonoPageTarget inOneColor(uint8_t *lit) const
    {
        fillBytes(lit, 32, stencil.sets ? 255 : 0);
        return MonoPageTarget(stencil.bits.pixels, stencil.bits.width, stencil.bits.height, lit);
    }

    Pixels pixels;
    const Stencil &stencil;
};

} // namespace detail
} // namespace spriteyard
