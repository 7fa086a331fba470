#pragma once

#include "core/model/sheet.h"

namespace yard {

/// The index that surrounds the art: the one that holds most of the picture's border and three of its
/// corners.
std::optional<ColorIndex> guessTransparent(const Pixels &pixels);
/// The smallest cells whose edges pass between the sprites. Without such gaps, square cells for a long strip,
/// else the whole picture.
QSize guessCellSize(const Pixels &pixels, std::optional<ColorIndex> transparent);
/// The sheet with a guessed grid, which may be ruled with lines, and unless it is `known` a guessed
/// transparent index.
Sheet withGuesses(Sheet sheet, std::optional<ColorIndex> known = {});

} // namespace yard
