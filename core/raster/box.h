#pragma once

#include "core/raster/paths.h"
#include "core/raster/turn.h"
#include "core/raster/wrapping.h"

// ---- Boxes around shapes and sprites ----

namespace spriteyard {
namespace detail {

/// Its sides belong to it.
struct Box {
    SPRITEYARD_APART void include(const Box &other)
    {
        *this = Box{lesser(left, other.left), lesser(top, other.top), greater(right, other.right),
                    greater(bottom, other.bottom)};
    }

    SPRITEYARD_APART Box overlap(const Box &other) const
    {
        return Box{greater(left, other.left), greater(top, other.top), lesser(right, other.right),
                   lesser(bottom, other.bottom)};
    }

    SPRITEYARD_APART bool meets(const Box &other) const
    {
        return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
    }

    int32_t left;
    int32_t top;
    int32_t right;
    int32_t bottom;
};

constexpr Box noBox()
{
    return Box{INT32_C(0x7FFFFFFF), INT32_C(0x7FFFFFFF), -INT32_C(0x7FFFFFFF), -INT32_C(0x7FFFFFFF)};
}

/// Stands for a PixelAspect, so that a program with square pixels holds no code for others.
struct SquarePixels {
    constexpr operator PixelAspect() const { return PixelAspect(); }
};

SPRITEYARD_APART Box boxAround(const Pose &pose, uint32_t across, uint32_t down, SquarePixels)
{
    const int32_t x = limited(pose.at.x, farthestOrigin);
    const int32_t y = limited(pose.at.y, farthestOrigin);
    const int32_t reachX = reachAt(across, pose.scale);
    const int32_t reachY = down == across ? reachX : reachAt(down, pose.scale);
    return Box{x - reachX, y - reachY, x + reachX, y + reachY};
}

SPRITEYARD_APART Box boxAround(const Pose &pose, uint16_t radius)
{
    const int32_t x = pose.at.x;
    const int32_t y = pose.at.y;
    // The commonest case needs no room for rounding.
    if (pose.scale == Percent(100) && radius < 1000 && x == int16_t(x) && y == int16_t(y))
        return Box{x - radius, y - radius, x + radius, y + radius};
    return boxAround(pose, radius, radius, SquarePixels());
}

inline Box boxAround(const Pose &pose, uint32_t across, uint32_t down, PixelAspect aspect)
{
    const Box box = boxAround(pose, across, down, SquarePixels());
    const int32_t half = (box.bottom - box.top) / 2;
    const int32_t reach =
        lesser(floorOfProduct(half, uint32_t(aspect.width()), uint32_t(aspect.height())), INT32_C(1) << 28) +
        1;
    return Box{box.left, box.top + half - reach, box.right, box.top + half + reach};
}

/// The farther of a sprite's two edges from its pivot.
SPRITEYARD_APART uint32_t farEdgeOf(int16_t pivotHalves, int size)
{
    return uint32_t(greater(magnitude<int32_t>(pivotHalves), magnitude(2 * int32_t(size) - pivotHalves)) +
                    1) /
           2;
}

/// False if it is too large for the fast path.
template <class Points>
SPRITEYARD_APART bool includeSmallShape(Box &box, Points points, const Pose &pose)
{
    Batches<Points> batch;
    if (!batch.start(PointRun<Points>{points, PointRun<Points>::wholeShape, &pose}))
        return false;
    Extent<int> extent{batch.before()->x, batch.before()->x, batch.before()->y, batch.before()->y};
    do {
        if (!batch.placeNext())
            return false;
        for (const SmallPoint *point = batch.before(); point++ != batch.last();)
            extent.include(*point);
    } while (!batch.isLast());
    box.include(Box{extent.left, extent.top, extent.right, extent.bottom});
    return true;
}

/// The origin counts too, since a first line starts there.
template <class Points>
SPRITEYARD_APART void includeAnyShape(Box &box, Points points, const Placement &placement)
{
    const Position origin = placement.origin();
    Extent<int32_t> extent{origin.x, origin.x, origin.y, origin.y};
    for (short_point point; takePoint(points, point);)
        extent.include(placement.place(point.x, point.y));
    box.include(Box{extent.left, extent.top, extent.right, extent.bottom});
}

/// The action that finds a box around everything.
template <class Pixels>
struct Measuring {
    template <class Points>
    void shape(Points points, const Pose &pose) const
    {
        if (!isSmallProcessor || !PixelAspect(pixels).isSquare() ||
            !(includeSmallShape(box, points, pose) || isSmallOnly))
            includeAnyShape(box, points, Placement(pose, pixels));
    }

    template <class AnySprite>
    void sprite(const AnySprite &art, const Pose &pose) const
    {
        const uint32_t across = farEdgeOf(art.pivot.halfX, art.width);
        const uint32_t down = farEdgeOf(art.pivot.halfY, art.height);
        // The steps through a greatly enlarged sprite are coarse.
        const uint32_t corner = greater(across, down) + (lesser(across, down) + 1) / 2;
        const uint32_t radius = corner + (pose.scale.value() > 1000 ? corner / 2 + 1 : 0);
        box.include(isUpright(pixels, pose) ? boxAround(pose, across, down, pixels)
                                            : boxAround(pose, radius, radius, pixels));
    }

    template <class AnySprite>
    void upright(const AnySprite &art, const Pose &pose) const
    {
        sprite(art, pose);
    }

    /// Whether something of this radius needs no closer look.
    bool settles(const Pose &pose, uint16_t radius) const
    {
        const Box around = boxAround(pose, radius, radius, pixels);
        if (!limit || limit->meets(around))
            box.include(around);
        return true;
    }

    Pixels pixels;
    Box &box;
    /// What lies outside this need not count. It may be null.
    const Box *limit;
};

} // namespace detail
} // namespace spriteyard
