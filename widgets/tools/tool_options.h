#pragma once

#include "core/model/font.h"

namespace yard {

/// What a tool lets the user set in the toolbar.
enum class ToolOption { Sides, TextSize, TextAlign };

struct ToolOptions {
    int sides = 6;
    int textSize = 1;
    Align textAlign = Align::Center;
};

} // namespace yard
