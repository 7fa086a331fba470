#pragma once

#include "core/formats/c_source/token.h"

namespace yard::c {

/// The tokens of C or C++ text in UTF-8, without its comments. They point into `bytes`. Throws Error.
Tokens tokenize(const QByteArray &bytes);

} // namespace yard::c
