#pragma once

#include "core/formats/loaded.h"

class QWidget;

namespace yard {

/// Reads a file, and asks about whatever its reader had to choose. Nothing if the user cancels.
/// A true-color picture can be reduced to any of `palettes`.
std::optional<Result<Loaded>> loadAsking(const QString &path, const QList<Palette> &palettes,
                                         QWidget *parent);

} // namespace yard
