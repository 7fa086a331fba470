#pragma once

#include "core/raster/shape.h"
#include "core/raster/small_fill.h"

// ---- Paths and fills ----
// A path is a run of a shape's points with a fill and a line color. Those are in bits that drawShape and the
// classic routine pass over: the fill in the path's first point, and the line in its second.

namespace spriteyard {
namespace detail {

/// The color is the point's high byte.
constexpr unsigned hasOwnColor = 64;
/// A fill has the shape's main color, or a line has none. Without either bit it is the other way around.
constexpr unsigned hasOtherColor = 128;

SPRITEYARD_APART OptionalIndex colorIn(unsigned bits, bool isUsuallyMain, uint8_t mainColor)
{
    if ((bits & hasOwnColor) != 0)
        return uint8_t(bits >> 8);
    return ((bits & hasOtherColor) != 0) != isUsuallyMain ? OptionalIndex(mainColor) : OptionalIndex();
}

/// One of a shape's paths.
template <class Points>
struct PathRun : PointRun<Points> {
    /// Before the first.
    SPRITEYARD_INLINE PathRun(Points shape, const Pose *where) : PointRun<Points>{shape, 0, where} {}

    /// False at the shape's end.
    SPRITEYARD_APART bool next(uint8_t mainColor)
    {
        this->points = this->points + intptr_t(this->count);
        Points rest = this->points;
        unsigned taken = 0;
        unsigned fillBits = 0;
        unsigned lineBits = 0;
        for (short_point point; takePoint(rest, point); ++taken) {
            if (taken == 0)
                fillBits = point.bits;
            else if ((point.bits & startsPath) != 0)
                break;
            else if (taken == 1)
                lineBits = point.bits;
        }
        this->count = taken;
        fill = colorIn(fillBits, false, mainColor);
        line = colorIn(lineBits, true, mainColor);
        return taken != 0;
    }

    /// A fill covers its lines already.
    SPRITEYARD_INLINE bool needsLines() const { return line.isSet() && !fill.is(line.index()); }

    OptionalIndex fill;
    OptionalIndex line;
};

/// The columns and rows that some points take up.
template <class Number>
struct Extent {
    template <class Point>
    SPRITEYARD_INLINE void include(const Point &at)
    {
        left = lesser<Number>(left, at.x);
        right = greater<Number>(right, at.x);
        top = lesser<Number>(top, at.y);
        bottom = greater<Number>(bottom, at.y);
    }

    Number left;
    Number right;
    Number top;
    Number bottom;
};

/// Follows the points of any path in any pose.
template <class Points>
class AnyTracer {
public:
    using Bounds = Extent<int32_t>;

    AnyTracer(const PathRun<Points> &path, PixelAspect aspect) : m_path(path), m_placement(*path.pose, aspect)
    {
    }

    SPRITEYARD_APART Bounds extent() const
    {
        Points points = m_path.points;
        const Position first = takePosition(points).at;
        Bounds bounds{first.x, first.x, first.y, first.y};
        for (unsigned left = m_path.count - 1; left != 0; --left)
            bounds.include(takePosition(points).at);
        return bounds;
    }

    /// Draws the lines. With a window, it closes each loop too, and adds the edges to that.
    template <class AnyTarget, class Flips>
    SPRITEYARD_APART void trace(const AnyTarget &target, uint8_t color, Flips *window) const
    {
        Points points = m_path.points;
        Position from = m_placement.origin();
        Position start = from;
        for (unsigned done = 0; done <= m_path.count; ++done) {
            const Landed next = done < m_path.count ? takePosition(points) : Landed{from, false};
            const bool closes = !next.isLine && window && (from.x != start.x || from.y != start.y);
            const Position to = closes ? start : next.at;
            if (next.isLine || closes) {
                drawLine(target, from, to, Pen(color));
                if (window)
                    window->add(from, to);
            }
            from = next.at;
            start = next.isLine ? start : from;
        }
    }

private:
    struct Landed {
        Position at;
        bool isLine;
    };

    SPRITEYARD_INLINE Landed takePosition(Points &points) const
    {
        short_point point;
        takePoint(points, point);
        return Landed{m_placement.place(point.x, point.y), (point.bits & sL) != 0};
    }

    const PathRun<Points> &m_path;
    Placement m_placement;
};

template <class AnyTarget, class Points>
void drawAnyPath(const AnyTarget &target, const PathRun<Points> &path)
{
    using Flips = typename CrossingsFor<AnyTarget>::Type;
    const AnyTracer<Points> tracer(path, target.pixelAspect());
    if (path.fill.isSet()) {
        Flips window;
        const Extent<int32_t> extent = tracer.extent();
        window.columns = target.columns().overlap(extent.left, extent.right + 1);
        window.rows = target.rows().overlap(extent.top, extent.bottom + 1);
        for (window.cover(target); window.next();) {
            tracer.trace(target, path.fill.index(), &window);
            fillInside(target, window, target.inkOf(path.fill.index()));
        }
    }
    if (path.needsLines())
        tracer.trace(target, path.line.index(), static_cast<Flips *>(nullptr));
}

/// The same on a small processor.
template <class AnyTarget, class Points>
SPRITEYARD_INLINE void drawSmallPath(const AnyTarget &target, const PathRun<Points> &path)
{
    if (path.fill.isSet())
        drawSmallFill(target, path, path.fill.index());
    if (path.needsLines())
        drawLines(target, path, path.line.index(), nullptr);
}

/// The path must have a point.
template <class AnyTarget, class Points>
SPRITEYARD_INLINE void drawPath(const AnyTarget &target, const PathRun<Points> &path)
{
    if (isSmallProcessor)
        drawSmallPath(target, path);
    else
        drawAnyPath(target, path);
}

} // namespace detail

/// Draws a shape in its colors: for each path in order, its fill and then its lines. `mainColor` is for those
/// that have none of their own, such as all the lines of a plain shape.
template <class Points, class AnyTarget = Target>
void drawPaths(const AnyTarget &target, Points points, const Pose &pose, uint8_t mainColor)
{
    using namespace detail;
    if (isBand(target) && misses(target, pose, uint16_t(roughRadius(points))))
        return;
    for (PathRun<Points> path(points, &pose); path.next(mainColor);)
        drawPath(target, path);
}

/// Where a shape's output points land, without drawing it.
template <class Points>
Outputs landOutputs(Points points, const Pose &pose, PixelAspect aspect = PixelAspect())
{
    const Placement placement(pose, aspect);
    Outputs outputs;
    for (short_point point; detail::takePoint(points, point);) {
        if ((point.bits & sANY_OUTS) != 0)
            outputs.record(point.bits, placement.place(point.x, point.y));
    }
    return outputs;
}

} // namespace spriteyard
