#pragma once

#include <QPointF>

#include <algorithm>
#include <cmath>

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

} // namespace yard
