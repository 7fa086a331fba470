#pragma once

#include "core/raster/division.h"
#include "core/raster/sine_table.h"

// ---- Angles, scales and positions ----

namespace spriteyard {

/// 4096ths of a turn, clockwise as seen on screen. Any integer is valid: it wraps.
class Angle {
public:
    constexpr Angle() : m_units(0) {}
    explicit constexpr Angle(int32_t units) : m_units(static_cast<int16_t>(units & 4095)) {}

    /// 0 to 4095.
    constexpr int units() const { return m_units; }

    /// round(4096 * sin).
    int16_t sine() const { return detail::sineOf(unsigned(m_units)); }
    /// round(4096 * cos).
    int16_t cosine() const { return detail::sineOf(unsigned(m_units + 1024)); }

    constexpr Angle operator+(Angle other) const { return Angle(m_units + other.m_units); }
    constexpr Angle operator-(Angle other) const { return Angle(m_units - other.m_units); }
    constexpr bool operator==(Angle other) const { return m_units == other.m_units; }
    constexpr bool operator!=(Angle other) const { return m_units != other.m_units; }

private:
    int16_t m_units;
};

/// A scale, where 100 changes nothing. Values outside 0 to 1,000,000 count as the nearer limit.
class Percent {
public:
    constexpr Percent() : m_value(100) {}
    explicit constexpr Percent(int32_t value) : m_value(detail::clamped<int32_t>(value, 0, 1000000)) {}

    constexpr int32_t value() const { return m_value; }
    constexpr bool operator==(Percent other) const { return m_value == other.m_value; }
    constexpr bool operator!=(Percent other) const { return m_value != other.m_value; }

private:
    int32_t m_value;
};

/// A pixel of a target, on it or not: x runs right and y runs down the screen.
struct Position {
    int32_t x;
    int32_t y;
};

/// Where a shape's origin or a sprite's pivot goes, and how it is turned and scaled around that point.
struct Pose {
    constexpr Pose() : Pose(0, 0) {}
    constexpr Pose(int32_t x, int32_t y, Angle turn = Angle(), Percent percent = Percent())
        : at{x, y}, angle(turn), scale(percent)
    {
    }

    Position at;
    Angle angle;
    Percent scale;
};

} // namespace spriteyard
