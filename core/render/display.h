#pragma once

#include "core/model/screen.h"
#include <QImage>

namespace yard {

/// What a screen shows of a Format_Indexed8 picture of its size, in true color. A Nokia's view is decoded
/// from the bytes that the runtime sends it.
QImage shownOn(const Screen &screen, const QImage &picture);

} // namespace yard
