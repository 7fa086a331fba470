#pragma once

#include <QByteArray>
#include <QRgb>
#include <optional>

namespace yard::c {

// Display libraries define BLACK, YELLOW and so on in files that we do not read. Such a name stands in an
// array as a negative number, which no color is.

/// For a name such as `RED`, `TFT_RED` or `ILI9341_RED`.
std::optional<qint64> standInFor(const QByteArray &name);
/// Nothing if `value` is not a stand-in.
std::optional<QRgb> colorOfStandIn(qint64 value);

} // namespace yard::c
