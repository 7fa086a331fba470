#pragma once

#include <QByteArray>

namespace yard {

/// The headers of core/raster as the one file that games include. The build joins them.
QByteArray runtimeHeader();

} // namespace yard
