#pragma once

#include "core/edit/selection.h"

namespace yard {

/// A path is a move and the lines that follow it.
struct Path {
    int first;
    int last;

    bool operator==(const Path &) const = default;
};

PointIndices indicesOf(Path path);
Path pathAround(const Points &points, int index);
QList<Path> pathsOf(const Points &points);

/// Whether the path has at least two lines and ends where it began.
bool isClosed(const Points &points, Path path);

/// `indices` with the other end of each closed path that has one end among them, so that it stays closed.
PointIndices withClosingPoints(const Points &points, PointIndices indices);

/// The offset is shortened if it would take a point out of range.
Shape withPointsMoved(Shape shape, const PointIndices &indices, QPoint offset);

/// The neighbors of a removed point are joined. A path that was closed stays closed.
Shape withoutPoints(Shape shape, const PointIndices &indices);

/// Inserts a point before `index`, reached as that point is.
Shape withPointInserted(Shape shape, int index, QPoint at);

/// The shape's first point stays a move.
Shape withStroke(Shape shape, const PointIndices &indices, Stroke stroke);

/// Takes the slot from any other point. A point that changes its slot takes its name along.
Shape withOutput(Shape shape, int index, std::optional<Slot> slot);

/// Adds a line back to the start of the path around `index`, unless it is closed or too short.
Shape withPathClosed(Shape shape, int index);

} // namespace yard
