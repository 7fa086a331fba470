// Shapes at 100% whose lines span up to 8 pixels. Points are turned in vectors, and each line then plots
// eight pixels from a table, so that no branch depends on a line's length or direction.

#include "core/simd/shape_data.h"

#undef sL // Highway has a variable of this name.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/shape.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace spriteyard::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Ints = hn::CappedTag<int32_t, StepTable::reach>;
constexpr size_t intLanes = hn::MaxLanes(Ints());

/// A batch after turning, with +y down and from the origin. x and y start with the point before the batch.
struct TurnedBatch {
    HWY_ALIGN std::array<int32_t, PointBatch::capacity + 16> x;
    HWY_ALIGN std::array<int32_t, PointBatch::capacity + 16> y;
    /// Into StepTable::lines.
    HWY_ALIGN std::array<int32_t, PointBatch::capacity> line;
};

HWY_INLINE hn::Vec<Ints> roundedOver4096(hn::Vec<Ints> value)
{
    return hn::ShiftRight<12>(value + hn::Set(Ints(), 2048) + hn::ShiftRight<31>(value));
}

/// False if a line is too long for the table.
HWY_INLINE bool turn(const PointBatch &batch, Angle angle, TurnedBatch &turned)
{
    const Ints d;
    const auto sine = hn::Set(d, angle.sine());
    const auto cosine = hn::Set(d, angle.cosine());
    for (size_t at = 0; at <= size_t(batch.count); at += intLanes) {
        const auto x = hn::LoadU(d, &batch.x[at]);
        const auto y = hn::LoadU(d, &batch.y[at]);
        hn::StoreU(roundedOver4096(x * cosine + y * sine), d, &turned.x[at]);
        hn::StoreU(roundedOver4096(x * sine - y * cosine), d, &turned.y[at]);
    }
    auto longest = hn::Zero(d);
    for (size_t at = 0; at < size_t(batch.count); at += intLanes) {
        const auto isLine = hn::LoadU(d, &batch.isLine[at]);
        const auto dx = (hn::LoadU(d, &turned.x[at + 1]) - hn::LoadU(d, &turned.x[at])) & isLine;
        const auto dy = (hn::LoadU(d, &turned.y[at + 1]) - hn::LoadU(d, &turned.y[at])) & isLine;
        longest = hn::Max(longest, hn::Max(hn::Abs(dx), hn::Abs(dy)));
        hn::StoreU(dy * hn::Set(d, StepTable::side) + dx + hn::Set(d, StepTable::indexOf(0, 0)), d,
                   &turned.line[at]);
    }
    return hn::AllFalse(d, longest > hn::Set(d, StepTable::reach));
}

/// Lists the offset of each pixel from the target's first, and gives their number.
template <bool Clipped>
HWY_INLINE size_t listPixels(const Target &target, Position origin, const TurnedBatch &turned, int count,
                             const StepTable &steps, int32_t *HWY_RESTRICT offsets)
{
    const Ints d;
    const hn::Rebind<int8_t, Ints> bytes;
    const auto stride = hn::Set(d, int32_t(target.stride));
    size_t size = 0;
    for (size_t point = 0; point < size_t(count); ++point) {
        const auto index = size_t(turned.line[point]);
        const StepTable::Line &line = steps.lines[index];
        const size_t length = steps.lengths[index];
        const size_t start = size;
        for (size_t step = 0; step < StepTable::reach; step += intLanes) {
            const auto x = hn::PromoteTo(d, hn::LoadU(bytes, &line.x[step])) +
                           hn::Set(d, turned.x[point + 1]) + hn::Set(d, origin.x);
            const auto y = hn::PromoteTo(d, hn::LoadU(bytes, &line.y[step])) +
                           hn::Set(d, turned.y[point + 1]) + hn::Set(d, origin.y);
            if constexpr (Clipped) {
                const auto outside = x | y | (hn::Set(d, target.width - 1) - x) |
                                     (hn::Set(d, target.height - 1) - y) |
                                     (hn::Set(d, int32_t(length) - 1) - hn::Iota(d, int32_t(step)));
                size += hn::CompressStore(y * stride + x, outside > hn::Set(d, -1), d, offsets + size);
            } else {
                hn::StoreU(y * stride + x, d, offsets + start + step);
                size = start + length;
            }
        }
    }
    return size;
}

template <bool Avoids>
HWY_INLINE void plotPixels(uint8_t *pixels, int32_t *HWY_RESTRICT offsets, size_t size, Pen pen)
{
    // Padding with a pixel that is plotted anyway lets the loop run in eights.
    for (size_t step = 0; step < 8; step += intLanes)
        hn::StoreU(hn::Set(Ints(), offsets[0]), Ints(), offsets + size + step);
    for (const int32_t *group = offsets; group < offsets + size; group += 8) {
        HWY_UNROLL(8)
        for (int member = 0; member < 8; ++member) {
            uint8_t &pixel = pixels[group[member]];
            if (!Avoids || pixel != pen.avoid.index())
                pixel = pen.color;
        }
    }
}

/// False if the portable engine must draw it. Part of it may be drawn by then, which does no harm.
bool shapeKernel(const Target &target, const ShapeData &data, const Pose &pose, Pen pen)
{
    constexpr intptr_t longestStride = 0xFFFF;
    if (pose.scale != Percent() || !target.aspect.isSquare() ||
        detail::magnitude(target.stride) > longestStride)
        return false;
    const Position origin = pose.at;
    if (origin.x < -data.radius || origin.y < -data.radius || origin.x >= target.width + data.radius ||
        origin.y >= target.height + data.radius)
        return true;
    const bool inside = target.contains({origin.x - data.radius, origin.y - data.radius}) &&
                        target.contains({origin.x + data.radius, origin.y + data.radius});

    TurnedBatch turned;
    std::array<int32_t, (PointBatch::capacity + 2) * StepTable::reach> offsets;
    for (const PointBatch &batch : data.batches) {
        if (!turn(batch, pose.angle, turned))
            return false;
        const size_t size =
            inside ? listPixels<false>(target, origin, turned, batch.count, *data.steps, offsets.data())
                   : listPixels<true>(target, origin, turned, batch.count, *data.steps, offsets.data());
        if (pen.avoid.isSet())
            plotPixels<true>(target.pixels, offsets.data(), size, pen);
        else
            plotPixels<false>(target.pixels, offsets.data(), size, pen);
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
