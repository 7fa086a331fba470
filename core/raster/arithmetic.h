#pragma once

#include "core/raster/processor.h"

// ---- Integer helpers ----

namespace spriteyard {
namespace detail {

// Not named min, max and abs, which Arduino.h and windows.h define as macros.
template <class T>
constexpr T lesser(T a, T b)
{
    return b < a ? b : a;
}

template <class T>
constexpr T greater(T a, T b)
{
    return a < b ? b : a;
}

template <class T>
constexpr T magnitude(T value)
{
    return value < 0 ? T(-value) : value;
}

template <class T>
constexpr T clamped(T value, T low, T high)
{
    return greater(low, lesser(value, high));
}

/// Keeps a number from -limit to limit.
SPRITEYARD_APART int32_t limited(int32_t value, int32_t limit)
{
    return clamped(value, -limit, limit);
}

/// high - low, which may not fit a signed number.
constexpr uint32_t distance(int32_t low, int32_t high)
{
    return uint32_t(high) - uint32_t(low);
}

/// Here and below, the divisor is positive.
inline int64_t floorDivide(int64_t value, int64_t divisor)
{
    return (value < 0 ? value - divisor + 1 : value) / divisor;
}

template <class T>
T floorModulo(T value, int32_t divisor)
{
    const T remainder = value % divisor;
    return remainder < 0 ? remainder + divisor : remainder;
}

/// Rounds to nearest, halves away from zero.
template <class T>
constexpr T roundDivide(T value, T divisor)
{
    return (value < 0 ? value - divisor / 2 : value + divisor / 2) / divisor;
}

/// The pixels from `first` up to, but not including, `end`.
struct Span {
    bool isEmpty() const { return first >= end; }
    int size() const { return end - first; }
    bool contains(int at) const { return unsigned(at) - unsigned(first) < unsigned(size()); }

    /// The part of another span that lies within this one.
    template <class Number>
    Span overlap(Number otherFirst, Number otherEnd) const
    {
        return Span{int(clamped<Number>(otherFirst, first, end)), int(clamped<Number>(otherEnd, first, end))};
    }

    /// The same in place. It may then end before it starts.
    SPRITEYARD_APART void narrow(int otherFirst, int otherEnd)
    {
        first = greater(first, otherFirst);
        end = lesser(end, otherEnd);
    }

    SPRITEYARD_APART void include(int at)
    {
        first = lesser(first, at);
        end = greater(end, at + 1);
    }

    int first;
    int end;
};

} // namespace detail
} // namespace spriteyard
