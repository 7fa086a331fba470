#pragma once

#include "core/model/ids.h"

namespace yard {

/// A place in a sheet's grid, from 0.
struct Cell {
    int column = 0;
    int row = 0;

    bool operator==(const Cell &) const = default;
    /// In reading order.
    bool operator<(const Cell &other) const
    {
        return row != other.row ? row < other.row : column < other.column;
    }
};

/// A shape, or one cell of a sheet.
struct ArtRef {
    ItemId item = {};
    Cell cell = {};

    bool operator==(const ArtRef &) const = default;
    friend size_t qHash(ArtRef art, size_t seed = 0)
    {
        return qHashMulti(seed, art.item, art.cell.column, art.cell.row);
    }
};

} // namespace yard
