#pragma once

#include "core/formats/loaded.h"

namespace yard {

/// The first frame, with its indices. Throws Error.
Picture readGif(const QByteArray &bytes);

/// Throws Error for a picture of more than 256 colors.
QByteArray writeGif(const QImage &image);

} // namespace yard
