#pragma once

#include "core/formats/loaded.h"

namespace yard {

/// Every short_point array in C or C++ source, as a shape. Included files are not read, and what cannot be
/// evaluated without them is an Error with its line.
Loaded readCSource(const Input &input);
/// The same for pasted text, which may also be just some rows or the braces of one initializer.
Loaded readCFragment(const QString &text);

} // namespace yard
