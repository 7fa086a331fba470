#pragma once

#include "core/model/shape.h"

#include <bitset>
#include <optional>

namespace yard {

/// The longest span in x or y, after rotation, that the user's line routine draws.
class Reach {
public:
    static constexpr int least = 2;
    static constexpr int most = 9999;

    /// The classic routine's.
    constexpr Reach() = default;
    explicit constexpr Reach(int pixels) : m_pixels(pixels) { Q_ASSERT(pixels >= least && pixels <= most); }
    static constexpr Reach unlimited()
    {
        Reach reach;
        reach.m_pixels.reset();
        return reach;
    }

    /// Nothing when unlimited.
    constexpr std::optional<int> pixels() const { return m_pixels; }
    bool operator==(const Reach &) const = default;

private:
    std::optional<int> m_pixels = 8;
};

using AngleSet = std::bitset<4096>;

/// The angles at which a line is longer than the reach. This depends on where the line is, not only on its
/// length, because each end is rounded on its own.
AngleSet unsafeAngles(QPoint from, QPoint to, Reach reach);
AngleSet unsafeAngles(const Points &points, Reach reach);

/// Whether unsafeAngles() is empty, found faster.
bool isSafe(QPoint from, QPoint to, Reach reach);
bool isSafe(const Points &points, Reach reach);

} // namespace yard
