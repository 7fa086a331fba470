#pragma once

#include "core/edit/editor.h"

namespace yard {

/// That of the selected shape or part, if there is one.
std::optional<ColorIndex> lineColorIn(const Editor &editor);
void setLineColor(Editor &editor, ColorIndex color);

} // namespace yard
