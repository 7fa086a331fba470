#pragma once

#include "core/model/sheet.h"

namespace yard {

/// The index that surrounds the art: the one that holds most of the picture's border and three of its
/// corners.
std::optional<ColorIndex> guessTransparent(const Pixels &pixels);

/// The smallest cells whose edges pass between the sprites. Without such gaps, square cells for a long strip,
/// else the whole picture.
QSize guessCellSize(const Pixels &pixels, std::optional<ColorIndex> transparent);

} // namespace yard
