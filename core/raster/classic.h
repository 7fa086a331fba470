#pragma once

#include "core/raster/shape.h"

// ---- The classic calls ----
// For programs that were written against the original routine. New code should prefer drawShape.

/// Gives round(4096 * sin) and round(4096 * cos) of `angle` 4096ths of a turn. Either pointer may be null.
inline void sine_12(long angle, long *sine, long *cosine)
{
    const spriteyard::Angle turn(static_cast<int32_t>(angle & 4095));
    if (sine)
        *sine = turn.sine();
    if (cosine)
        *cosine = turn.cosine();
}

/// Draws a shape with its origin on `*pen`, and leaves `*pen` on its last point. +y adds `stride`.
/// Only the bytes from `lowest` to `highest`, inclusive, are touched, and none that holds `avoid`.
/// Lines may be any length, but wrap around at the left and right edges, which this call cannot know.
/// `outputs` may be null; a slot whose bits are sOUTPUT_POINTS gets its point, turned.
inline void draw_small_vectors(const short_point *points, short angle, short stride, unsigned char **pen,
                               unsigned char *lowest, unsigned char *highest, unsigned char color,
                               unsigned char avoid, short_point *outputs)
{
    using namespace spriteyard;
    // The pen may be outside the buffer, where pointer arithmetic is undefined.
    const uintptr_t base = reinterpret_cast<uintptr_t>(lowest);
    const int32_t origin =
        static_cast<int32_t>(static_cast<intptr_t>(reinterpret_cast<uintptr_t>(*pen) - base));
    const uint32_t size =
        highest < lowest ? 0 : static_cast<uint32_t>(reinterpret_cast<uintptr_t>(highest) - base) + 1;

    const Placement placement(Pose(0, 0, Angle(angle)));
    Position from{0, 0};
    uint32_t at = static_cast<uint32_t>(origin);
    for (; points->x != END_OF_SHORT_POINTS; ++points) {
        const Position to = placement.place(points->x, points->y);
        if (points->bits & sL) {
            detail::walkOffsets<int32_t>(to.x - from.x, from.y - to.y, stride, [=](int32_t offset) {
                const uint32_t index = at + static_cast<uint32_t>(offset);
                if (index < size && lowest[index] != avoid)
                    lowest[index] = color;
            });
        }
        const unsigned number = points->bits & sANY_OUTS;
        if (outputs && number != 0 && outputs[number - 1].bits == sOUTPUT_POINTS) {
            outputs[number - 1].x = static_cast<short>(to.x);
            outputs[number - 1].y = static_cast<short>(-to.y);
        }
        at = static_cast<uint32_t>(origin) + static_cast<uint32_t>(to.x - to.y * stride);
        from = to;
    }
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    *pen = reinterpret_cast<unsigned char *>(base + static_cast<uintptr_t>(static_cast<int32_t>(at)));
}
