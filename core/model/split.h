#pragma once

#include "core/model/reach.h"
#include "core/model/shape.h"

#include <QHash>

namespace yard {

/// The points to add between `from` and `to` so that every piece is safe at all angles.
/// They are the fewest that the line's own pixels allow, and a mirrored or reversed line gets
/// the mirrored or reversed points.
QList<QPoint> splitPoints(QPoint from, QPoint to, Reach reach);

/// The shape as it is previewed and exported: the user's points, with splitPoints() added to each line.
Points splitLines(const Points &points, Reach reach);

/// splitLines() for a shape that is being edited: only the lines that changed are split again.
class Splitter {
public:
    const Points &split(const Points &points, Reach reach);

private:
    using Line = std::pair<QPoint, QPoint>;

    Points m_points;
    Reach m_reach;
    Points m_result;
    QHash<Line, QList<QPoint>> m_added;
};

} // namespace yard
