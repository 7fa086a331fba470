#pragma once

#include "core/formats/c_source/token.h"

namespace yard::c {

/// The tokens of C or C++ text, without its comments. Throws Error.
Tokens tokenize(const QString &text);

} // namespace yard::c
