#pragma once

#include "core/model/document.h"

namespace yard {

/// Writes a header unless it is there already, so that a build does not start over. Gives the header's
/// remarks.
Result<QStringList> writeTarget(Document document, const ExportTarget &target);

/// The same for a target that a project holds. That may come from anyone, so it replaces only a header that
/// Spriteyard made.
Result<QStringList> writeStoredTarget(const Document &document, const ExportTarget &target);

} // namespace yard
