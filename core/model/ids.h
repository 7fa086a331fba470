#pragma once

#include <QHashFunctions>

#include <cstdint>

namespace yard {

/// A number that identifies something in a document through renames and reordering. 0 is none.
template <class Tag>
struct Id {
    int value = 0;

    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id &) const = default;
    friend size_t qHash(Id id, size_t seed = 0) { return ::qHash(id.value, seed); }
};

using ItemId = Id<struct ItemTag>;
using PaletteId = Id<struct PaletteTag>;

/// A position in a palette.
using ColorIndex = std::uint8_t;

} // namespace yard
