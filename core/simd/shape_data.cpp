#include "core/simd/shape_data.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace spriteyard::simd {
namespace {

void addLine(ShapeData &data, short_point from, short_point to)
{
    if (data.batches.empty() || data.batches.back().count == LineBatch::capacity)
        data.batches.emplace_back();
    LineBatch &batch = data.batches.back();
    const auto fillRest = [&](auto &values, short value) {
        std::fill(values.begin() + ptrdiff_t(batch.count), values.end(), value);
    };
    fillRest(batch.fromX, from.x);
    fillRest(batch.fromY, from.y);
    fillRest(batch.toX, to.x);
    fillRest(batch.toY, to.y);
    ++batch.count;
}

void addEdge(PathEdges &edges, short_point from, short_point to)
{
    edges.fromX.push_back(from.x);
    edges.fromY.push_back(from.y);
    edges.toX.push_back(to.x);
    edges.toY.push_back(to.y);
    ++edges.count;
}

PathEdges edgesOf(const detail::PathRun<const short_point *> &run)
{
    constexpr size_t widestVector = 16;
    PathEdges edges{run};
    std::vector<std::pair<short_point, short_point>> closing;
    short_point start{0, 0, sP};
    short_point previous = start;
    for (unsigned index = 0; index <= run.count; previous = run.points[index++]) {
        if (index < run.count && (run.points[index].bits & sL) != 0) {
            addEdge(edges, previous, run.points[index]);
            continue;
        }
        if (previous.x != start.x || previous.y != start.y)
            closing.emplace_back(previous, start);
        start = run.points[index];
    }
    edges.lineCount = edges.count;
    for (const auto &[from, to] : closing)
        addEdge(edges, from, to);
    for (std::vector<int32_t> *values : {&edges.fromX, &edges.fromY, &edges.toX, &edges.toY})
        values->resize(edges.count + widestVector, values->empty() ? 0 : values->back());
    return edges;
}

} // namespace

const std::array<StepTable::Line, StepTable::lineCount> &StepTable::lines()
{
    static const auto table = [] {
        std::array<Line, lineCount> all{};
        for (int index = 0; index < int(lineCount); ++index) {
            detail::LineWalk walk({reach - index % side, reach - index / side}, {0, 0});
            walk.advance();
            for (size_t step = 0; !walk.isDone(); ++step, walk.advance()) {
                all[size_t(index)].x[step] = int8_t(walk.position().x);
                all[size_t(index)].y[step] = int8_t(walk.position().y);
            }
        }
        return all;
    }();
    return table;
}

const StepTable::Offsets &StepTable::offsetsFor(int32_t stride)
{
    thread_local std::optional<int32_t> lastStride;
    thread_local Offsets offsets;
    if (lastStride != stride) {
        lastStride = stride;
        const std::array<Line, lineCount> &all = lines();
        for (size_t line = 0; line < lineCount; ++line) {
            for (size_t step = 0; step < reach; ++step)
                offsets[line][step] = all[line].y[step] * stride + all[line].x[step];
        }
    }
    return offsets;
}

const StepTable::Rows &StepTable::rows()
{
    static const Rows table = [] {
        Rows all{};
        for (size_t index = 0; index < lineCount; ++index) {
            const Line &line = lines()[index];
            const int left = std::clamp(reach - int(index % side), 1 - reach, 0);
            const int top = std::clamp(reach - int(index / side), 1 - reach, 0);
            for (size_t step = 0; step < reach; ++step)
                all[(index + 1) * rowsApart + size_t(line.y[step] - top)] |=
                    uint8_t(1 << (line.x[step] - left));
        }
        return all;
    }();
    return table;
}

const Sines &sines()
{
    static const Sines table = [] {
        Sines all{};
        for (size_t units = 0; units < all.size(); ++units)
            all[units] = Angle(int32_t(units)).sine();
        return all;
    }();
    return table;
}

PreparedShape::PreparedShape(const short_point *points)
{
    auto shape = std::make_shared<ShapeData>();
    short_point pathStart{0, 0, sP};
    for (short_point previous = pathStart; points->x != END_OF_SHORT_POINTS; previous = *points++) {
        shape->points.push_back(*points);
        shape->radius = std::max(shape->radius, int(std::lround(std::hypot(points->x, points->y) * 1.0002)));
        if ((points->bits & sANY_OUTS) != 0)
            shape->outputs.push_back(*points);
        if ((points->bits & sL) == 0) {
            pathStart = *points;
            continue;
        }
        addLine(*shape, previous, *points);
        const bool endsPath = points[1].x == END_OF_SHORT_POINTS || (points[1].bits & sL) == 0;
        if (endsPath && (points->x != pathStart.x || points->y != pathStart.y))
            addLine(*shape, pathStart, pathStart);
    }
    shape->points.push_back({END_OF_SHORT_POINTS, 0, 0});
    for (detail::PathRun<const short_point *> path(shape->points.data(), nullptr); path.next(0);)
        shape->paths.push_back(edgesOf(path));
    data = shape;
}

} // namespace spriteyard::simd
