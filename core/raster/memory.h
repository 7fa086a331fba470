#pragma once

#include <stdint.h>

// ---- Data in flash ----
// An AVR reads its flash with a special instruction. Declare such data SPRITEYARD_FLASH (or PROGMEM) and
// pass it through inFlash(). On every other processor, both change nothing.

#ifndef SPRITEYARD_FLASH
#ifdef __AVR__
#define SPRITEYARD_FLASH __attribute__((__progmem__))
#else
#define SPRITEYARD_FLASH
#endif
#endif

namespace spriteyard {

/// A pointer to constant data in flash.
template <class T>
class Flash {
public:
    constexpr Flash() : m_address(nullptr) {}
    explicit constexpr Flash(const T *address) : m_address(address) {}

    explicit constexpr operator bool() const { return m_address != nullptr; }
    Flash operator+(intptr_t offset) const { return Flash(m_address + offset); }

    T operator[](intptr_t offset) const
    {
#ifdef __AVR__
        T value;
        const T *from = m_address + offset;
        uint8_t *to = reinterpret_cast<uint8_t *>(&value);
        for (uint8_t i = 0; i < sizeof(T); ++i)
            __asm__("lpm %0, Z+" : "=r"(to[i]), "+z"(from));
        return value;
#else
        return m_address[offset];
#endif
    }

private:
    const T *m_address;
};

template <class T>
constexpr Flash<T> inFlash(const T *address)
{
    return Flash<T>(address);
}

} // namespace spriteyard
