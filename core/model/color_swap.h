#pragma once

#include "core/model/ids.h"

#include <array>
#include <numeric>

namespace yard {

/// For each index, the one that is drawn in its place. It starts with each standing for itself.
class ColorSwap {
public:
    ColorSwap() { std::iota(m_table.begin(), m_table.end(), ColorIndex(0)); }

    ColorIndex operator[](ColorIndex index) const { return m_table[index]; }
    ColorIndex &operator[](ColorIndex index) { return m_table[index]; }
    const ColorIndex *data() const { return m_table.data(); }
    bool operator==(const ColorSwap &) const = default;

private:
    std::array<ColorIndex, 256> m_table = {};
};

/// Another way to color a picture, such as a team's.
struct Variant {
    QString name;
    ColorSwap swap = {};

    bool operator==(const Variant &) const = default;
};

inline constexpr int maxVariants = 64;

} // namespace yard
