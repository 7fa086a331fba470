#pragma once

#include "core/model/reach.h"

namespace yard {

enum class PixelChange { None, OnlyTurned, Upright };

/// Whether two versions of a shape cover the same pixels at every angle, once they are split.
PixelChange pixelChangeBetween(const Points &before, const Points &after, Reach reach);

} // namespace yard
