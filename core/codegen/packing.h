#pragma once

#include "core/model/document.h"
#include "core/model/result.h"

namespace yard {

/// The bits of an index in `format`, or nothing if it holds colors.
std::optional<int> indexBits(PixelFormat format);

/// The bytes that a picture of `size` takes.
qint64 packedSize(QSize size, PixelFormat format);

/// The pictures that a sheet is exported as. In index8 that is the whole sheet, since the runtime and most
/// games step through it with a stride. Display drivers cannot, so in other formats it is cell after cell.
QList<QRect> exportedAreas(const Sheet &sheet, PixelFormat format);

/// A sheet's bytes for a display. Fails if an index does not fit the format.
Result<QByteArray> packSheet(const Sheet &sheet, const Colors &colors, PixelFormat format);

} // namespace yard
