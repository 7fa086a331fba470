#pragma once

#include "core/model/document.h"

#include "core/formats/loaded.h"

namespace yard {

// Saving items into the file that they were imported from.

struct Rewrite {
    QByteArray bytes;
    /// What the file holds now and would lose, for the user to agree to.
    QStringList losses = {};
};

/// The file `path`, which now holds `bytes`, with the pixels or points of the items that came from it.
Result<Rewrite> rewrittenSource(const Document &document, const QString &path, const QByteArray &bytes);
bool canRewrite(const QString &path);

/// The options that read `path` again the way that its items were read.
ReadOptions optionsToReread(const Document &document, const QString &path);
/// Whether writing back to `path` keeps every change from `opened` to `now`.
bool sourceHoldsChanges(const QString &path, const Document &opened, Document now);

} // namespace yard
