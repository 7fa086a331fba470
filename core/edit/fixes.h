#pragma once

#include "core/model/problems.h"

namespace yard {

struct Fix {
    /// What it does, as a command.
    QString text;
    Document result;
};

/// `problem` must have been found in `document`.
std::optional<Fix> fixFor(const Document &document, const Problem &problem);

} // namespace yard
