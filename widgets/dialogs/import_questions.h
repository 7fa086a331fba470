#pragma once

#include "core/formats/loaded.h"

class QWidget;

namespace yard {

/// Reads a file, and asks about whatever its reader had to choose. Nothing if the user cancels.
std::optional<Result<Loaded>> loadAsking(const QString &path, QWidget *parent);

} // namespace yard
