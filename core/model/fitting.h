#pragma once

#include "core/model/shape.h"

#include <QPolygonF>

namespace yard {

/// The positions of few samples whose polyline stays within `tolerance` of them all. Both ends are kept.
QList<int> essentialSamples(const QPolygonF &samples, double tolerance);
/// One path through these corners, on the grid, without repeats or points in the middle of a straight run.
Points pathThrough(const QPolygonF &corners);
/// One path of few points that follows a curve.
Points fittedPath(const QPolygonF &samples, double tolerance);

} // namespace yard
