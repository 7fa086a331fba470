#pragma once

#include "core/formats/c_source/findings.h"

namespace yard::c {

/// New contents for an array.
struct Revision {
    /// Its scalars in memory order.
    QList<qint64> values;
    /// As in ArrayType, but with the first counted.
    QList<qint64> extents;
    /// For integers, how many go on a line.
    qsizetype lineLength = 8;
};

struct Patch {
    Span span;
    QByteArray text;
};

/// What to replace in the source. With `sparing`, that is just the values that differ if the array keeps its
/// size; otherwise the initializer, in the style that it has, and the stated sizes.
QList<Patch> patchesFor(const Findings &findings, const Array &array, const Revision &revision, bool sparing);

/// The macros, constants, comments and directives that the patches would replace, in words.
QStringList lossesOf(const Findings &findings, const QList<Patch> &patches);

/// Nothing if two of them overlap.
std::optional<QByteArray> patched(const QByteArray &source, QList<Patch> patches);

} // namespace yard::c
