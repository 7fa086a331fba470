#pragma once

#include "core/simd/simd.h"

#include <array>
#include <vector>

namespace spriteyard::simd {

/// The pixels of every line that spans up to `reach`, without its first, as seen from its last.
struct StepTable {
    static constexpr int reach = 8;
    static constexpr int side = 2 * reach + 1;

    /// Shorter lines are padded with their last pixel.
    struct Line {
        std::array<int8_t, reach> x;
        std::array<int8_t, reach> y;
    };

    static const StepTable &instance();
    static constexpr int indexOf(int dx, int dy) { return (dy + reach) * side + dx + reach; }

    std::array<Line, size_t(side) * side> lines;
    /// At least 1.
    std::array<uint8_t, size_t(side) * side> lengths;
};

/// Up to `capacity` points that each plot something, in arrays for vector loads. A path's first point plots
/// its own pixel, as a line of no length.
struct PointBatch {
    static constexpr int capacity = 64;

    /// The first entry of these is the point before the batch.
    std::array<int32_t, capacity + 16> x{};
    std::array<int32_t, capacity + 16> y{};
    /// All bits set for a line.
    std::array<int32_t, capacity + 16> isLine{};
    int count = 0;
};

struct ShapeData {
    /// As given, with the terminator.
    std::vector<short_point> points;
    std::vector<short_point> outputs;
    std::vector<PointBatch> batches;
    /// No pixel is farther than this from the origin, in x or in y.
    int32_t radius = 0;
    const StepTable *steps = &StepTable::instance();
};

} // namespace spriteyard::simd
