#pragma once

#include "core/formats/c_source/constants.h"
#include "core/formats/c_source/initializer.h"

namespace yard::c {

/// An initialized array of short_point.
struct PointArray {
    QString name;
    int line = 0;
    QList<qint64> extents = {};
    /// x, y and bits of each element.
    QList<Scalar> scalars = {};
    /// Those declared between this array and the next.
    QList<Constants::Constant> constantsAfter = {};
};

/// Finds the arrays among preprocessed tokens, and passes over the rest of the program. Throws Error.
QList<PointArray> findPointArrays(const Tokens &tokens);

} // namespace yard::c
