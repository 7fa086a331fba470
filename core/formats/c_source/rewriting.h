#pragma once

#include "core/formats/c_source/findings.h"
#include "core/formats/write_back.h"

namespace yard::c {

/// The source with the points, pixels and colors of `items`, which came from it. What it gives has been read
/// back and found right. Throws Error.
Rewrite rewritten(const Findings &findings, const Document &document, const QList<Item> &items);

} // namespace yard::c
