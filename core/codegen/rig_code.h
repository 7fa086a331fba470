#pragma once

#include "core/codegen/drawing_code.h"

namespace yard {

/// The members of a rig's pose struct, in the order of its parts.
QStringList poseMembers(const Rig &rig);
/// A pose struct, a struct of output points, and the function that draws the rig with the runtime.
void writeRig(CodeWriter &code, const Item &item, const DrawingCode &drawing);

} // namespace yard
