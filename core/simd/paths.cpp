// Paths of up to 64 edges and 128 pixels a side. A lane is a row of 32 pixels with a bit for each. An edge
// finds the run that it covers in all of those rows at once, and no branch depends on its length.

#include "core/simd/shape_data.h"

#include <algorithm>
#include <cstring>

#undef sL // Highway has a variable of this name.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/paths.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace spriteyard::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Rows = hn::CappedTag<int32_t, 16>;
using RowFloats = hn::Rebind<float, Rows>;
using RowBits = hn::Rebind<uint32_t, Rows>;

constexpr size_t mostEdges = 64;
constexpr int longestSide = 128;
constexpr int tileWidth = 32;
/// Less than any distance from a whole number that a quotient of such spans can have, and more than the error
/// of a float.
constexpr float nudge = 1.0F / 1024;

/// Edges on the target. Row t of an edge counts from its start.
struct PlacedEdges {
    template <class T>
    using ForEach = std::array<T, mostEdges + 16>;

    ForEach<int32_t> x;
    ForEach<int32_t> y;
    ForEach<int32_t> toX;
    ForEach<int32_t> toY;
    /// Columns for each row. It is large for a level edge, whose one run is all of it.
    ForEach<float> slope;
    detail::Extent<int32_t> extent;
};

HWY_INLINE hn::Vec<Rows> scaledOffset(hn::Vec<Rows> turned)
{
    return hn::ShiftRight<12>(turned + hn::Set(Rows(), 2048) + hn::ShiftRight<31>(turned));
}

HWY_INLINE void turnEdges(const PathEdges &edges, const Pose &pose, PlacedEdges &placed)
{
    const Rows d;
    const auto sine = hn::Set(d, pose.angle.sine());
    const auto cosine = hn::Set(d, pose.angle.cosine());
    const auto turn = [&](const int32_t *xs, const int32_t *ys, int32_t *toXs, int32_t *toYs) {
        const auto x = hn::LoadU(d, xs);
        const auto y = hn::LoadU(d, ys);
        hn::StoreU(hn::Set(d, pose.at.x) + scaledOffset(x * cosine + y * sine), d, toXs);
        hn::StoreU(hn::Set(d, pose.at.y) + scaledOffset(x * sine - y * cosine), d, toYs);
    };
    for (size_t at = 0; at < edges.count; at += hn::Lanes(d)) {
        turn(&edges.fromX[at], &edges.fromY[at], &placed.x[at], &placed.y[at]);
        turn(&edges.toX[at], &edges.toY[at], &placed.toX[at], &placed.toY[at]);
    }
}

/// The one rounding of a scaled point needs 64 bits.
HWY_INLINE void scaleEdges(const PathEdges &edges, const Pose &pose, PlacedEdges &placed)
{
    const Placement placement(pose);
    for (size_t at = 0; at < edges.count + hn::Lanes(Rows()); ++at) {
        const size_t own = std::min(at, edges.count - 1);
        const Position from = placement.place(short(edges.fromX[own]), short(edges.fromY[own]));
        const Position to = placement.place(short(edges.toX[own]), short(edges.toY[own]));
        std::tie(placed.x[at], placed.y[at], placed.toX[at], placed.toY[at]) =
            std::tie(from.x, from.y, to.x, to.y);
    }
}

HWY_INLINE void measureEdges(size_t count, PlacedEdges &placed)
{
    const Rows d;
    auto left = hn::Set(d, INT32_MAX);
    auto top = left;
    auto right = hn::Set(d, INT32_MIN);
    auto bottom = right;
    for (size_t at = 0; at < count; at += hn::Lanes(d)) {
        const auto x = hn::LoadU(d, &placed.x[at]);
        const auto y = hn::LoadU(d, &placed.y[at]);
        const auto toX = hn::LoadU(d, &placed.toX[at]);
        const auto toY = hn::LoadU(d, &placed.toY[at]);
        left = hn::Min(left, hn::Min(x, toX));
        right = hn::Max(right, hn::Max(x, toX));
        top = hn::Min(top, hn::Min(y, toY));
        bottom = hn::Max(bottom, hn::Max(y, toY));
        const auto rows = hn::Max(hn::ConvertTo(RowFloats(), hn::Abs(toY - y)), hn::Set(RowFloats(), 0.25F));
        hn::StoreU(hn::ConvertTo(RowFloats(), hn::Abs(toX - x)) / rows, RowFloats(), &placed.slope[at]);
    }
    placed.extent = {hn::GetLane(hn::MinOfLanes(d, left)), hn::GetLane(hn::MaxOfLanes(d, right)),
                     hn::GetLane(hn::MinOfLanes(d, top)), hn::GetLane(hn::MaxOfLanes(d, bottom))};
}

/// The bits of the pixels from `first` on.
HWY_INLINE hn::Vec<RowBits> pixelsFrom(hn::Vec<Rows> first)
{
    const Rows d;
    const auto shift =
        hn::BitCast(RowBits(), hn::Min(hn::Max(first, hn::Zero(d)), hn::Set(d, tileWidth - 1)));
    return hn::IfThenZeroElse(hn::RebindMask(RowBits(), first > hn::Set(d, tileWidth - 1)),
                              hn::Set(RowBits(), ~0U) << shift);
}

/// The steps along x, counted from an edge's start, that lie in a row: `first` up to but not including `end`.
struct StepRange {
    hn::Vec<Rows> first;
    hn::Vec<Rows> end;
};

/// An exact half goes to the even side, as in every line.
HWY_INLINE StepRange stepsIn(hn::Vec<Rows> row, float slope, int32_t across)
{
    const Rows d;
    const RowFloats f;
    const auto exact = hn::ConvertTo(f, row) * hn::Set(f, slope);
    const auto one = hn::Set(d, 1);
    if (slope <= 1) {
        const auto up = hn::ConvertTo(d, exact + hn::Set(f, 0.5F + nudge));
        const auto down = hn::ConvertTo(d, exact + hn::Set(f, 0.5F - nudge));
        const auto nearest = up - hn::And(up - down, up);
        return {nearest, nearest + one};
    }
    const auto bias =
        hn::IfThenElse(hn::RebindMask(f, hn::TestBit(row, one)), hn::Set(f, nudge), hn::Set(f, -nudge));
    const auto first = hn::ConvertTo(d, exact + hn::Set(f, 1 - slope / 2) + bias);
    const auto end = hn::ConvertTo(d, exact + hn::Set(f, 1 + slope / 2) - bias);
    return {hn::Max(first, hn::Zero(d)), hn::Min(end, hn::Set(d, across + 1))};
}

struct TileBits {
    HWY_ALIGN std::array<uint32_t, 16> lines;
    HWY_ALIGN std::array<uint32_t, 16> fill;
};

HWY_INLINE void coverTile(const PathEdges &edges, const PlacedEdges &placed, int left, int top,
                          TileBits &tile)
{
    const Rows d;
    const auto ys = hn::Iota(d, top);
    auto covered = hn::Zero(RowBits());
    auto lines = covered;
    auto inside = covered;
    for (size_t edge = 0; edge < edges.count; ++edge) {
        const int32_t highest = std::min(placed.y[edge], placed.toY[edge]);
        const int32_t lowest = std::max(placed.y[edge], placed.toY[edge]);
        const int32_t x = placed.x[edge] - left;
        const int32_t dx = placed.toX[edge] - placed.x[edge];
        if (lowest >= top && highest < top + int(hn::Lanes(d))) {
            const StepRange steps =
                stepsIn(hn::Abs(ys - hn::Set(d, placed.y[edge])), placed.slope[edge], std::abs(dx));
            const auto from =
                pixelsFrom(dx < 0 ? hn::Set(d, x + 1) - steps.end : hn::Set(d, x) + steps.first);
            const auto after =
                pixelsFrom(dx < 0 ? hn::Set(d, x + 1) - steps.first : hn::Set(d, x) + steps.end);
            const auto isReached = ys > hn::Set(d, highest - 1);
            // Any pixel of its run stands for an edge's crossing, since all of them are covered anyway.
            inside = hn::Xor(
                inside, hn::IfThenElseZero(
                            hn::RebindMask(RowBits(), hn::And(isReached, ys < hn::Set(d, lowest))), from));
            covered = hn::Or(
                covered,
                hn::IfThenElseZero(hn::RebindMask(RowBits(), hn::And(isReached, ys < hn::Set(d, lowest + 1))),
                                   hn::Xor(from, after)));
        }
        if (edge + 1 == edges.lineCount)
            lines = covered;
    }
    hn::Store(lines, RowBits(), tile.lines.data());
    hn::Store(hn::Or(covered, inside), RowBits(), tile.fill.data());
}

/// All of the tile's width is within the target.
HWY_INLINE void paintRows(uint8_t *row, intptr_t stride, const uint32_t *bits, int count, uint8_t color)
{
    const hn::CappedTag<uint8_t, tileWidth> d;
    for (int y = 0; y < count; ++y) {
        // Highway may read eight bytes.
        std::array<uint8_t, 12> mask{};
        std::memcpy(mask.data(), bits + y, sizeof *bits);
        uint8_t *const pixels = row + y * stride;
        for (size_t x = 0; x < tileWidth; x += hn::Lanes(d))
            hn::StoreU(hn::IfThenElse(hn::LoadMaskBits(d, &mask[x / 8]), hn::Set(d, color),
                                      hn::LoadU(d, pixels + x)),
                       d, pixels + x);
    }
}

/// False if the portable engine must draw it.
bool pathKernel(const Target &target, const PathEdges &edges, const detail::PathRun<const short_point *> &run,
                const Pose &pose)
{
    constexpr int32_t limit = 1 << 20;
    if (edges.count > mostEdges || !target.aspect.isSquare() || target.width < tileWidth ||
        hn::Lanes(hn::CappedTag<uint8_t, tileWidth>()) < 8 ||
        std::max(std::abs(int64_t(pose.at.x)), std::abs(int64_t(pose.at.y))) > limit)
        return false;
    PlacedEdges placed;
    pose.scale == Percent() ? turnEdges(edges, pose, placed) : scaleEdges(edges, pose, placed);
    measureEdges(edges.count, placed);
    const detail::Extent<int32_t> &extent = placed.extent;
    if (std::max(extent.right - extent.left, extent.bottom - extent.top) > longestSide)
        return false;
    const detail::Span columns = target.columns().overlap(extent.left, extent.right + 1);
    const detail::Span rows = target.rows().overlap(extent.top, extent.bottom + 1);
    const bool hasLine = run.line.isSet() && !run.fill.is(run.line.index());
    for (int top = rows.first; top < rows.end; top += int(hn::Lanes(Rows()))) {
        const int count = std::min(int(hn::Lanes(Rows())), rows.end - top);
        for (int first = columns.first; first < columns.end; first += tileWidth) {
            const int left = std::min(first, target.width - tileWidth);
            TileBits tile;
            coverTile(edges, placed, left, top, tile);
            if (run.fill.isSet())
                paintRows(target.row(top) + left, target.stride, tile.fill.data(), count, run.fill.index());
            if (hasLine)
                paintRows(target.row(top) + left, target.stride, tile.lines.data(), count, run.line.index());
        }
    }
    return true;
}

} // namespace spriteyard::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spriteyard::simd {

HWY_EXPORT(pathKernel);

void drawPaths(const Target &target, const PreparedShape &shape, const Pose &pose, uint8_t mainColor)
{
    for (const PathEdges &edges : shape.data->paths) {
        if (edges.count == 0)
            continue;
        detail::PathRun<const short_point *> run = edges.run;
        run.pose = &pose;
        run.fill = detail::colorIn(run.points[0].bits, false, mainColor);
        run.line = run.count > 1 ? detail::colorIn(run.points[1].bits, true, mainColor) : mainColor;
        if (!HWY_DYNAMIC_DISPATCH(pathKernel)(target, edges, run, pose))
            detail::drawPath(target, run);
    }
}

} // namespace spriteyard::simd
#endif
