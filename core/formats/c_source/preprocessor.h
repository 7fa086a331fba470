#pragma once

#include "core/formats/c_source/token.h"

namespace yard::c {

/// Follows #define, #undef and the #if family, and drops all other directives. Throws Error.
Tokens preprocess(const Tokens &tokens);

} // namespace yard::c
