#pragma once

#include "core/model/document.h"

namespace yard {

/// Something in a shape that a game would trip over.
struct Problem {
    enum class Kind { OverReach, SlotUsedTwice, StartsWithLine };

    Kind kind;
    ItemId item;
    /// The point at fault; for a line, its end.
    int point;
    QString message;

    bool operator==(const Problem &) const = default;
};

QList<Problem> findProblems(const Item &item, Reach reach);
QList<Problem> findProblems(const Document &document);

} // namespace yard
