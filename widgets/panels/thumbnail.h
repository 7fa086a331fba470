#pragma once

#include "core/model/document.h"

#include <QPixmap>

namespace yard {

/// A square picture of an item, `side` screen pixels across.
QPixmap thumbnailOf(const Document &document, const Item &item, int side);

} // namespace yard
