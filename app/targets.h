#pragma once

#include "core/model/document.h"

#include "core/codegen/header.h"

namespace yard {

Result<Header> headerFor(Document document, const ExportTarget &target);

/// Leaves the file alone if it holds the header already, so that a build does not start over. Gives the
/// remarks.
Result<QStringList> writeHeader(const Result<Header> &header, const QString &path);

/// The same for a path that a project holds. That may come from anyone, so it replaces only a header that
/// Spriteyard made.
Result<QStringList> writeStoredHeader(const Result<Header> &header, const QString &path);

} // namespace yard
