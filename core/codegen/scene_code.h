#pragma once

#include "core/codegen/code_writer.h"
#include "core/codegen/drawing_code.h"

namespace yard {

/// The scene's sizes, and the function that draws any frame of it with the runtime.
void writeScene(CodeWriter &code, const Item &item, const DrawingCode &drawing);

bool needsFont(const Item &item);

} // namespace yard
