#include "core/render/pixel_change.h"

#include "core/model/split.h"
#include "core/raster/shape.h"

#include <QSet>

namespace yard {
namespace {

using Segments = QSet<std::pair<QPoint, QPoint>>;

/// Without the lines of no length that another line covers.
Segments segmentsOf(const Points &points)
{
    Segments segments;
    QSet<QPoint> ends;
    for (int index = 0; index < points.size(); ++index) {
        const QPoint from = lineStart(points, index);
        if (points[index].isLine())
            segments.insert({from, points[index].at});
        if (points[index].isLine() && from != points[index].at)
            ends << from << points[index].at;
    }
    segments.removeIf(
        [&](const auto &line) { return line.first == line.second && ends.contains(line.first); });
    return segments;
}

QSet<QPoint> pixelsAt(const Segments &segments, int angle)
{
    const spriteyard::Placement placement({0, 0, spriteyard::Angle(angle)});
    const auto place = [&](QPoint at) { return placement.place(short(at.x()), short(at.y())); };
    QSet<QPoint> pixels;
    for (const auto &[from, to] : segments) {
        for (spriteyard::detail::LineWalk line(place(from), place(to)); !line.isDone(); line.advance())
            pixels.insert({line.position().x, line.position().y});
    }
    return pixels;
}

} // namespace

PixelChange pixelChangeBetween(const Points &before, const Points &after, Reach reach)
{
    const Segments old = segmentsOf(splitLines(before, reach));
    const Segments now = segmentsOf(splitLines(after, reach));
    if (old == now)
        return PixelChange::None;
    // Quarter turns are exact. An odd step visits every angle below one, and finds a difference early.
    for (int step = 0; step < 1024; ++step) {
        if (pixelsAt(old, step * 181 % 1024) != pixelsAt(now, step * 181 % 1024))
            return step == 0 ? PixelChange::Upright : PixelChange::OnlyTurned;
    }
    return PixelChange::None;
}

} // namespace yard
