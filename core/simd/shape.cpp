// Shapes at 100% whose lines span up to 8 pixels. Points are turned in vectors, and each line then plots
// eight pixels from a table, so that no branch depends on a line's length or direction.

#include "core/simd/shape_data.h"

#include <algorithm>
#include <bit>

#undef sL // Highway has a variable of this name.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/shape.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace spriteyard::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Ints = hn::CappedTag<int32_t, 8>;

/// A batch on the target. Bit n of a mask stands for line n.
struct PlacedLines {
    HWY_ALIGN std::array<int32_t, LineBatch::capacity> endX;
    HWY_ALIGN std::array<int32_t, LineBatch::capacity> endY;
    HWY_ALIGN std::array<int32_t, LineBatch::capacity> endOffset;
    HWY_ALIGN std::array<int32_t, LineBatch::capacity> tableIndex;
    HWY_ALIGN std::array<int32_t, LineBatch::capacity> length;
    uint64_t inside = 0;
    uint64_t crossing = 0;
};

HWY_INLINE hn::Vec<Ints> roundedOver4096(hn::Vec<Ints> value)
{
    return hn::ShiftRight<12>(value + hn::Set(Ints(), 2048) + hn::ShiftRight<31>(value));
}

HWY_INLINE uint64_t negativeLanes(hn::Vec<Ints> values)
{
    std::array<uint8_t, 8> bits{};
    hn::StoreMaskBits(Ints(), values < hn::Zero(Ints()), bits.data());
    return bits[0];
}

/// False if a line is too long for the table.
HWY_INLINE bool place(const LineBatch &batch, const Target &target, const Pose &pose, PlacedLines &placed)
{
    const Ints d;
    const auto sine = hn::Set(d, pose.angle.sine());
    const auto cosine = hn::Set(d, pose.angle.cosine());
    const auto right = hn::Set(d, target.width - 1);
    const auto bottom = hn::Set(d, target.height - 1);
    auto longest = hn::Zero(d);
    uint64_t partlyOut = 0;
    uint64_t whollyOut = 0;
    for (size_t at = 0; at < batch.count; at += hn::Lanes(d)) {
        const auto fromX = hn::LoadU(d, &batch.fromX[at]);
        const auto fromY = hn::LoadU(d, &batch.fromY[at]);
        const auto toX = hn::LoadU(d, &batch.toX[at]);
        const auto toY = hn::LoadU(d, &batch.toY[at]);
        const auto x0 = hn::Set(d, pose.at.x) + roundedOver4096(fromX * cosine + fromY * sine);
        const auto y0 = hn::Set(d, pose.at.y) + roundedOver4096(fromX * sine - fromY * cosine);
        const auto x1 = hn::Set(d, pose.at.x) + roundedOver4096(toX * cosine + toY * sine);
        const auto y1 = hn::Set(d, pose.at.y) + roundedOver4096(toX * sine - toY * cosine);
        const auto length = hn::Max(hn::Max(hn::Abs(x1 - x0), hn::Abs(y1 - y0)), hn::Set(d, 1));
        longest = hn::Max(longest, length);

        // Each term is negative for an end that is beyond one edge.
        partlyOut |=
            negativeLanes(x0 | x1 | y0 | y1 | (right - x0) | (right - x1) | (bottom - y0) | (bottom - y1))
            << at;
        whollyOut |= negativeLanes((x0 & x1) | (y0 & y1) | ((right - x0) & (right - x1)) |
                                   ((bottom - y0) & (bottom - y1)))
                     << at;

        hn::Store(length, d, &placed.length[at]);
        hn::Store(x1, d, &placed.endX[at]);
        hn::Store(y1, d, &placed.endY[at]);
        hn::Store(y1 * hn::Set(d, int32_t(target.stride)) + x1, d, &placed.endOffset[at]);
        hn::Store((y1 - y0) * hn::Set(d, StepTable::side) + x1 - x0 + hn::Set(d, StepTable::indexOf(0, 0)), d,
                  &placed.tableIndex[at]);
    }
    const uint64_t all = ~uint64_t(0) >> (LineBatch::capacity - batch.count);
    placed.inside = all & ~partlyOut;
    placed.crossing = all & partlyOut & ~whollyOut;
    return hn::AllFalse(d, longest > hn::Set(d, StepTable::reach));
}

/// Offsets from the target's first pixel, with room for one more vector.
using PixelList = std::array<int32_t, (LineBatch::capacity + 1) * StepTable::reach>;

HWY_INLINE size_t listInside(const PlacedLines &placed, const StepTable::Offsets &table, PixelList &list)
{
    const Ints d;
    size_t size = 0;
    for (uint64_t rest = placed.inside; rest != 0; rest &= rest - 1) {
        const auto line = size_t(std::countr_zero(rest));
        const int32_t *const offsets = table[size_t(placed.tableIndex[line])].data();
        for (size_t step = 0; step < StepTable::reach; step += hn::Lanes(d))
            hn::StoreU(hn::LoadU(d, offsets + step) + hn::Set(d, placed.endOffset[line]), d,
                       &list[size + step]);
        size += size_t(placed.length[line]);
    }
    return size;
}

HWY_INLINE size_t listCrossing(const Target &target, const PlacedLines &placed, PixelList &list, size_t size)
{
    const Ints d;
    const hn::Rebind<int8_t, Ints> bytes;
    for (uint64_t rest = placed.crossing; rest != 0; rest &= rest - 1) {
        const auto line = size_t(std::countr_zero(rest));
        const StepTable::Line &steps = StepTable::lines()[size_t(placed.tableIndex[line])];
        for (size_t step = 0; step < StepTable::reach; step += hn::Lanes(d)) {
            const auto x = hn::PromoteTo(d, hn::LoadU(bytes, &steps.x[step])) + hn::Set(d, placed.endX[line]);
            const auto y = hn::PromoteTo(d, hn::LoadU(bytes, &steps.y[step])) + hn::Set(d, placed.endY[line]);
            const auto outside = (x | y | (hn::Set(d, target.width - 1) - x) |
                                  (hn::Set(d, target.height - 1) - y)) < hn::Zero(d);
            // A pixel that is outside gives way to one that is inside, which is cheaper than closing the gap.
            const auto offsets =
                hn::IfThenElse(outside, hn::Set(d, INT32_MIN), y * hn::Set(d, int32_t(target.stride)) + x);
            hn::StoreU(hn::IfThenElse(outside, hn::MaxOfLanes(d, offsets), offsets), d, &list[size]);
            size += hn::AllTrue(d, outside) ? 0 : hn::Lanes(d);
        }
    }
    return size;
}

/// Reads everything before it writes, so that no load waits behind a store that might be to the same place.
template <bool Avoids, class... Pixels>
HWY_INLINE void plotAll(Pen pen, Pixels &...pixels)
{
    if (HWY_LIKELY(!Avoids || ((pixels != pen.avoid.index()) && ...)))
        ((pixels = pen.color), ...);
    else
        ((pixels = pen.avoid.is(pixels) ? pixels : pen.color), ...);
}

template <bool Avoids>
HWY_INLINE void plotList(uint8_t *pixels, PixelList &list, size_t size, Pen pen)
{
    // Padding with a pixel that is plotted anyway lets the loop run in eights.
    for (size_t step = 0; step < 8 && size != 0; step += hn::Lanes(Ints()))
        hn::StoreU(hn::Set(Ints(), list[0]), Ints(), &list[size + step]);
    for (const int32_t *at = list.data(); at < list.data() + size; at += 8)
        plotAll<Avoids>(pen, pixels[at[0]], pixels[at[1]], pixels[at[2]], pixels[at[3]], pixels[at[4]],
                        pixels[at[5]], pixels[at[6]], pixels[at[7]]);
}

/// False if the portable engine must draw it. Part of it may be drawn by then, which does no harm.
bool shapeKernel(const Target &target, const ShapeData &data, const Pose &pose, Pen pen)
{
    // Within this, every offset and sum fits in 32 bits.
    constexpr int32_t limit = 0x7FFF;
    const bool isNear = std::max({std::abs(int64_t(pose.at.x)), std::abs(int64_t(pose.at.y)),
                                  int64_t(std::abs(target.stride))}) <= limit;
    if (pose.scale != Percent() || !target.aspect.isSquare() || !isNear)
        return false;
    const StepTable::Offsets &table = StepTable::offsetsFor(int32_t(target.stride));
    for (const LineBatch &batch : data.batches) {
        PlacedLines placed;
        if (!place(batch, target, pose, placed))
            return false;
        PixelList list;
        const size_t size = listCrossing(target, placed, list, listInside(placed, table, list));
        if (pen.avoid.isSet())
            plotList<true>(target.pixels, list, size, pen);
        else
            plotList<false>(target.pixels, list, size, pen);
    }
    return true;
}

} // namespace spriteyard::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spriteyard::simd {

HWY_EXPORT(shapeKernel);

void drawShape(const Target &target, const PreparedShape &shape, const Pose &pose, const Pen &pen,
               Outputs *outputs)
{
    const ShapeData &data = *shape.data;
    if (!HWY_DYNAMIC_DISPATCH(shapeKernel)(target, data, pose, pen))
        return spriteyard::drawShape(target, data.points.data(), pose, pen, outputs);
    if (outputs) {
        const Placement placement(pose);
        *outputs = Outputs();
        for (const short_point &point : data.outputs)
            outputs->record(point.bits, placement.place(point.x, point.y));
    }
}

} // namespace spriteyard::simd
#endif
