#pragma once

#include "core/formats/loaded.h"

namespace yard {

/// A document that holds the picture as a sheet, with its own palette. Throws Error.
Loaded documentOfPicture(const Picture &picture, const QString &name, const ReadOptions &options);

/// The sheet with the grid and transparent index that `options` give, if any. Throws Error.
Sheet withOptions(Sheet sheet, const ReadOptions &options);

} // namespace yard
