#pragma once

// The formats whose codecs come with Qt. These throw Error.

#include "core/formats/loaded.h"

namespace yard {

Picture readPng(const QByteArray &bytes);
Picture readBmp(const QByteArray &bytes);
Picture readPpm(const QByteArray &bytes);

QByteArray writePng(const QImage &image);
QByteArray writeBmp(const QImage &image);
/// Drops transparency without blending.
QByteArray writePpm(const QImage &image);

} // namespace yard
