#pragma once

#include <QString>

#include <array>
#include <cstdint>

namespace yard {

inline constexpr int slotCount = 7;

/// One of the seven places in which a shape or a cell can report an output point.
class Slot {
public:
    explicit constexpr Slot(int number) : m_number(static_cast<std::uint8_t>(number))
    {
        Q_ASSERT(number >= 0 && number < slotCount);
    }

    constexpr int number() const { return m_number; }
    auto operator<=>(const Slot &) const = default;

private:
    std::uint8_t m_number;
};

inline constexpr std::array allSlots{Slot(0), Slot(1), Slot(2), Slot(3), Slot(4), Slot(5), Slot(6)};

/// A value for each slot.
template <class T>
class BySlot {
public:
    const T &operator[](Slot slot) const { return m_values[size_t(slot.number())]; }
    T &operator[](Slot slot) { return m_values[size_t(slot.number())]; }
    bool operator==(const BySlot &) const = default;

private:
    std::array<T, slotCount> m_values = {};
};

} // namespace yard
