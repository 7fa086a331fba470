#pragma once

#include "core/formats/c_source/token.h"

#include <functional>

namespace yard::c {

/// The value of a name, which may be qualified (`art::span`), or nothing if it is unknown.
using Lookup = std::function<std::optional<qint64>(const QByteArray &name)>;

/// Reads one integer constant expression. Throws Error.
qint64 evaluate(Cursor &cursor, const Lookup &lookup);

/// Whether a name is an integer type or a part of one, such as `unsigned` or `int16_t`.
bool isIntegerTypeWord(const Token &token);

} // namespace yard::c
