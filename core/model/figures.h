#pragma once

// Paths with few points. Closed ones start at the top and run clockwise.

#include "core/model/shape.h"

namespace yard {

Points rectanglePath(QPoint corner, QPoint opposite);
/// It touches all four sides of that rectangle, and its quarters mirror each other.
Points ellipsePath(QPoint corner, QPoint opposite);
/// This one starts at `vertex`.
Points polygonPath(QPoint center, QPointF vertex, int sides);
/// The part of a circle that leads from `from` through `through` to `to`.
Points arcPath(QPoint from, QPointF through, QPoint to);

} // namespace yard
