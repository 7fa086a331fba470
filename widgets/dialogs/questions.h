#pragma once

#include <QStringList>

namespace yard {

/// Gives the position of the button that the user chose among `choices`, or -1 for `refusal`, which is Cancel
/// by default.
int askChoice(QWidget *parent, const QString &title, const QString &text, const QStringList &choices,
              const QString &refusal = {});
/// For a file that someone else has changed since it was read.
bool mayReplaceNewer(QWidget *parent, const QString &path);

} // namespace yard
