#pragma once

#include "core/raster/batches.h"
#include "core/raster/pens.h"

// ---- Lines on a small processor ----
// The fast path, in 8 and 16 bits.

namespace spriteyard {
namespace detail {

SPRITEYARD_INLINE bool passesBy(Span span, int from, int to)
{
    return (from < span.first && to < span.first) || (from >= span.end && to >= span.end);
}

/// Draws the line from `ends[0]` to `ends[1]`, testing each pixel.
template <class AnyTarget>
SPRITEYARD_APART void drawCrossingLine(const AnyTarget &target, const SmallPoint *ends,
                                       typename AnyTarget::Ink ink)
{
    int x = ends[0].x;
    int y = ends[0].y;
    const int8_t signX = ends[1].x < x ? -1 : 1;
    const int8_t signY = ends[1].y < y ? -1 : 1;
    const unsigned across = unsigned(magnitude(ends[1].x - x));
    const unsigned down = unsigned(magnitude(ends[1].y - y));
    const bool isSteep = across < down;
    unsigned left = isSteep ? down : across;
    for (Slope<unsigned> slope(left, isSteep ? across : down);; --left) {
        if (target.columns().contains(x) && target.rows().contains(y))
            target.cursorAt(x, y).set(ink);
        if (left == 0)
            return;
        bool isDiagonal = false;
        slope.advance([&] { isDiagonal = true; });
        if (isDiagonal || isSteep)
            y += signY;
        if (isDiagonal || !isSteep)
            x += signX;
    }
}

/// At most 256 pixels of a span, so that a line within them counts its steps in a byte.
SPRITEYARD_INLINE Span windowAround(int center, Span span)
{
    return span.size() <= 256 ? span : span.overlap(center - 128, center + 128);
}

/// From `at`, which is inside these columns and rows, draws lines for as long as they follow one another and
/// stay inside. Gives the point where the last one ends.
template <class AnyTarget>
SPRITEYARD_APART const SmallPoint *traceInside(const AnyTarget &target, const SmallPoint *at,
                                               typename AnyTarget::Ink ink)
{
    const Span columns = windowAround(at->x, target.columns());
    const Span rows = windowAround(at->y, target.rows());
    typename AnyTarget::Cursor cursor = target.cursorAt(at->x, at->y);
    cursor.set(ink);
    for (int x = at->x, y = at->y;;) {
        const SmallPoint to = *++at;
        if ((to.bits & sL) == 0 || !columns.contains(to.x) || !rows.contains(to.y))
            return at - 1;
        traceLine<uint8_t>(cursor, to.x - x, to.y - y, ink);
        x = to.x;
        y = to.y;
    }
}

/// Draws the lines after `at`, up to `last`, which a move follows.
template <class AnyTarget>
SPRITEYARD_APART void drawBatch(const AnyTarget &target, const SmallPoint *at, const SmallPoint *last,
                                typename AnyTarget::Ink ink)
{
    for (; at < last; ++at) {
        if ((at[1].bits & sL) != 0 && target.columns().contains(at->x) && target.rows().contains(at->y))
            at = traceInside(target, at, ink);
        if ((at[1].bits & sL) != 0 && !passesBy(target.rows(), at->y, at[1].y) &&
            !passesBy(target.columns(), at->x, at[1].x))
            drawCrossingLine(target, at, ink);
    }
}

/// False if something is too large. Part of it may be drawn by then, which does no harm.
template <class AnyTarget, class Points>
SPRITEYARD_INLINE bool drawSmallLines(const AnyTarget &target, const PointRun<Points> &run,
                                      typename AnyTarget::Ink ink, Outputs *outputs)
{
    Batches<Points> batch;
    if (!batch.start(run))
        return false;
    do {
        if (!batch.placeNext())
            return false;
        drawBatch(target, batch.before(), batch.last(), ink);
        for (const SmallPoint *point = batch.before(); outputs && point++ != batch.last();)
            outputs->record(point->bits, Position{point->x, point->y});
    } while (!batch.isLast());
    return true;
}

} // namespace detail
} // namespace spriteyard
