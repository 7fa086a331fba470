#pragma once

#include "core/model/sheet.h"

namespace yard {

/// The sheet with the cells between evenly spaced lines of one color, if it has such lines.
std::optional<Sheet> withRuledGrid(Sheet sheet);

} // namespace yard
