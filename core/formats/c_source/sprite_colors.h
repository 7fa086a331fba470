#pragma once

#include "core/formats/c_source/findings.h"

namespace yard::c {

/// The tables that color a sprite, its own first. They have the depth that their values suggest.
QList<ColorTable> tablesFor(const Findings &findings, qsizetype sprite, int highestIndex);

/// Whether a byte array holds red, green and blue rather than pixels.
bool holdsTriples(const Array &array);

/// Sets the depth of tables whose values leave it open, and gives it if there are such. Throws Error if it
/// must ask and cannot.
std::optional<ColorDepth> settleDepth(Findings &findings, QList<ColorTable> &tables);

} // namespace yard::c
