#include "core/model/figures.h"

#include "core/model/fitting.h"
#include "core/model/geometry.h"

#include <QTransform>

namespace yard {
namespace {

/// How many chords keep an arc within half a pixel of its circle.
int chordsFor(double radius, double radians)
{
    constexpr double deepestGap = 0.45;
    return qCeil(std::abs(radians) / (2 * std::acos(1 - deepestGap / std::max(radius, 1.0))));
}

} // namespace

Points rectanglePath(QPoint corner, QPoint opposite)
{
    const QRectF box = QRectF(corner, opposite).normalized();
    return pathThrough(
        {box.bottomLeft(), box.bottomRight(), box.topRight(), box.topLeft(), box.bottomLeft()});
}

Points ellipsePath(QPoint corner, QPoint opposite)
{
    const QRectF box = QRectF(corner, opposite).normalized();
    const QPointF radii(box.width() / 2, box.height() / 2);
    const int chords = chordsFor(std::max(radii.x(), radii.y()), M_PI_2);
    QPolygonF corners;
    for (const Mirror quarter : {Mirror{1, 1}, Mirror{1, -1}, Mirror{-1, -1}, Mirror{-1, 1}}) {
        for (int step = 0; step <= chords; ++step) {
            const double radians = M_PI_2 * (quarter.x == quarter.y ? step : chords - step) / chords;
            // Rounding the distance from the box's side treats all quarters alike, wherever the center is.
            const double x =
                radii.x() - std::min(std::round(radii.x() * (1 - std::sin(radians))), std::floor(radii.x()));
            const double y =
                radii.y() - std::min(std::round(radii.y() * (1 - std::cos(radians))), std::floor(radii.y()));
            corners.append(box.center() + QPointF(x * quarter.x, y * quarter.y));
        }
    }
    return pathThrough(corners << corners.constFirst());
}

Points polygonPath(QPoint center, QPointF vertex, int sides)
{
    QPolygonF corners;
    for (int side = 0; side <= sides; ++side) {
        // The nudge settles exact halves the same way on both sides of the center.
        const QPointF offset =
            QTransform().rotate(-360.0 * (side % sides) / sides).map(vertex - center) * (1 + 1e-9);
        corners.append(center + offset.toPoint());
    }
    return pathThrough(corners);
}

Points arcPath(QPoint from, QPointF through, QPoint to)
{
    const QPointF a = through - from;
    const QPointF b = to - from;
    const double cross = a.x() * b.y() - a.y() * b.x();
    if (std::abs(cross) <= lengthOf(b) / 2)
        return pathThrough({QPointF(from), QPointF(to)});
    const QPointF sum = b * QPointF::dotProduct(a, a) - a * QPointF::dotProduct(b, b);
    const QPointF center = from + QPointF(sum.y(), -sum.x()) / (2 * cross);
    const double clockwise = QLineF(center, from).angleTo(QLineF(center, to));
    const double degrees = cross > 0 ? 360 - clockwise : -clockwise;
    const int chords = std::max(chordsFor(lengthOf(from - center), qDegreesToRadians(degrees)), 2);
    QPolygonF corners;
    for (int step = 0; step <= chords; ++step)
        corners.append(center + QTransform().rotate(degrees * step / chords).map(from - center));
    return pathThrough(corners);
}

} // namespace yard
