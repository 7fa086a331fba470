#pragma once

#include "core/formats/c_source/expression.h"

#include <QByteArrayList>

namespace yard::c {

struct Scalar {
    qint64 value = 0;
    /// 0 where the initializer leaves it out.
    int line = 0;
    Span span = {};
};

/// The shape of an array of structs. An integer counts as a struct of one field.
struct ArrayType {
    /// Outermost first. The first is 0 if the initializer decides it.
    QList<qint64> extents;
    QByteArray structName;
    QByteArrayList fields;
    /// Whether it is a std::array, which may have one more pair of braces.
    bool wrapped = false;
};

/// Reads a braced initializer as a compiler does, with elided braces and designators. Gives the scalars in
/// memory order, up to the last struct that has any. Throws Error.
QList<Scalar> readInitializer(Cursor &cursor, const ArrayType &type, const Lookup &lookup);

} // namespace yard::c
