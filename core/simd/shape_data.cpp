#include "core/simd/shape_data.h"

#include <algorithm>
#include <cmath>

namespace spriteyard::simd {
namespace {

StepTable deriveSteps()
{
    StepTable table{};
    for (int dy = -StepTable::reach; dy <= StepTable::reach; ++dy) {
        for (int dx = -StepTable::reach; dx <= StepTable::reach; ++dx) {
            StepTable::Line &line = table.lines[size_t(StepTable::indexOf(dx, dy))];
            table.lengths[size_t(StepTable::indexOf(dx, dy))] =
                uint8_t(std::max({std::abs(dx), std::abs(dy), 1}));
            detail::LineWalk walk({-dx, -dy}, {0, 0});
            walk.advance();
            for (size_t step = 0; !walk.isDone(); ++step, walk.advance()) {
                line.x[step] = int8_t(walk.position().x);
                line.y[step] = int8_t(walk.position().y);
            }
        }
    }
    return table;
}

void append(ShapeData &data, short_point point, const short_point *lineStart)
{
    if (data.batches.empty() || data.batches.back().count == PointBatch::capacity) {
        data.batches.emplace_back();
        data.batches.back().x[0] = lineStart ? lineStart->x : 0;
        data.batches.back().y[0] = lineStart ? lineStart->y : 0;
    }
    PointBatch &batch = data.batches.back();
    batch.isLine[size_t(batch.count)] = lineStart ? -1 : 0;
    ++batch.count;
    batch.x[size_t(batch.count)] = point.x;
    batch.y[size_t(batch.count)] = point.y;
    // The rounded sine and cosine can lengthen a vector a little.
    data.radius = std::max(data.radius, int32_t(std::hypot(point.x, point.y) * 1.001 + 0.5));
}

} // namespace

const StepTable &StepTable::instance()
{
    static const StepTable table = deriveSteps();
    return table;
}

PreparedShape::PreparedShape(const short_point *points)
{
    auto shape = std::make_shared<ShapeData>();
    for (short_point previous{0, 0, sP}; points->x != END_OF_SHORT_POINTS; previous = *points++) {
        shape->points.push_back(*points);
        if ((points->bits & sANY_OUTS) != 0)
            shape->outputs.push_back(*points);
        if ((points->bits & sL) == 0)
            continue;
        if ((previous.bits & sL) == 0)
            append(*shape, previous, nullptr);
        append(*shape, *points, &previous);
    }
    shape->points.push_back({END_OF_SHORT_POINTS, 0, 0});
    data = shape;
}

} // namespace spriteyard::simd
