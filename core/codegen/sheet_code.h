#pragma once

#include "core/codegen/code_writer.h"
#include "core/codegen/symbols.h"

namespace yard {

/// The sheet's sizes, pixels and palette. Bytes after the first `mostBytes` give way to a remark.
/// Throws Error if the pixels do not fit the format.
void writeSheet(CodeWriter &code, const Item &item, const Colors &colors, const Symbols &symbols,
                qsizetype mostBytes);

} // namespace yard
