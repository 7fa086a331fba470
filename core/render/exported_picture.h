#pragma once

#include <QImage>

#include "core/model/document.h"

namespace yard {

/// What a display gets of an item under the document's export settings. A sheet is decoded from its packed
/// bytes. Null if the item cannot be exported so.
QImage exportedPicture(const Document &document, const Item &item);

} // namespace yard
