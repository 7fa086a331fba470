#pragma once

#include <QPointF>
#include <QTransform>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace yard {

inline double lengthOf(QPointF vector)
{
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

inline double distanceToSegment(QPointF point, QPointF from, QPointF to)
{
    const QPointF span = to - from;
    const double share =
        span.isNull() ? 0 : QPointF::dotProduct(point - from, span) / QPointF::dotProduct(span, span);
    return lengthOf(point - from - span * std::clamp(share, 0.0, 1.0));
}

inline double degreesOf(double units)
{
    return units * 360 / 4096;
}

/// The direction of a vector with +y up, in 4096ths of a turn clockwise from straight up.
inline double bearingOf(QPointF vector)
{
    return std::atan2(vector.x(), vector.y()) * 2048 / std::numbers::pi;
}

/// The same transform with `center` as its origin.
inline QTransform around(QPointF center, const QTransform &transform)
{
    return QTransform::fromTranslate(-center.x(), -center.y()) * transform *
           QTransform::fromTranslate(center.x(), center.y());
}

/// The diagonal of the square that holds `span`.
inline QPoint squared(QPoint span)
{
    const int side = std::max(std::abs(span.x()), std::abs(span.y()));
    return {span.x() < 0 ? -side : side, span.y() < 0 ? -side : side};
}

/// The nearest span that is level, upright or diagonal.
inline QPoint alongEighth(QPoint span)
{
    if (std::abs(span.x()) > 2 * std::abs(span.y()))
        return {span.x(), 0};
    return std::abs(span.y()) > 2 * std::abs(span.x()) ? QPoint(0, span.y()) : squared(span);
}

} // namespace yard
