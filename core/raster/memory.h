#pragma once

#include "core/raster/processor.h"

// ---- Data in flash ----
// An AVR reads its flash with a special instruction. Declare such data SPRITEYARD_FLASH (or PROGMEM) and
// pass it through inFlash(). On an ESP8266 inFlash() reads PROGMEM data, and on other processors both change
// nothing.

#ifndef SPRITEYARD_FLASH
#ifdef __AVR__
#define SPRITEYARD_FLASH __attribute__((__progmem__))
#else
#define SPRITEYARD_FLASH
#endif
#endif

namespace spriteyard {
namespace detail {

/// Reads a value from flash, and moves past it.
template <class T>
SPRITEYARD_INLINE T takeFromFlash(const T *&address)
{
#if defined(__AVR__)
    T value;
    uint8_t *const bytes = reinterpret_cast<uint8_t *>(&value);
    if (sizeof(T) == 2) {
        uint16_t both;
        __asm__("lpm %A0, Z+\n lpm %B0, Z+" : "=r"(both), "+z"(address));
        __builtin_memcpy(bytes, &both, sizeof(T) == 2 ? 2 : 0);
        return value;
    }
    if (sizeof(T) == 4) {
        uint32_t four;
        __asm__("lpm %A0, Z+\n lpm %B0, Z+\n lpm %C0, Z+\n lpm %D0, Z+" : "=r"(four), "+z"(address));
        __builtin_memcpy(bytes, &four, sizeof(T) == 4 ? 4 : 0);
        return value;
    }
    for (uint8_t index = 0; index < sizeof(T); ++index)
        __asm__("lpm %0, Z+" : "=r"(bytes[index]), "+z"(address));
    return value;
#elif defined(ESP8266)
    // Its flash gives only whole, aligned words, as pgm_read_byte reads them.
    T value;
    uintptr_t at = reinterpret_cast<uintptr_t>(address++);
    for (unsigned index = 0; index < sizeof(T); ++index, ++at) {
        const uint32_t four = *reinterpret_cast<const volatile uint32_t *>(at & ~uintptr_t(3));
        reinterpret_cast<uint8_t *>(&value)[index] = uint8_t(four >> at % 4 * 8);
    }
    return value;
#else
    return *address++;
#endif
}

} // namespace detail

/// A pointer to constant data in flash. On an AVR it reaches the first 64 KB.
template <class T>
class Flash {
public:
    constexpr Flash() : m_address(nullptr) {}
    explicit constexpr Flash(const T *start) : m_address(start) {}

    explicit constexpr operator bool() const { return m_address != nullptr; }
    constexpr const T *address() const { return m_address; }
    SPRITEYARD_INLINE Flash operator+(intptr_t offset) const { return Flash(m_address + offset); }
    SPRITEYARD_INLINE T operator[](intptr_t offset) const { return (*this + offset).take(); }
    /// Reads a value and moves past it.
    SPRITEYARD_INLINE T take() { return detail::takeFromFlash(m_address); }

private:
    const T *m_address;
};

template <class T>
constexpr Flash<T> inFlash(const T *address)
{
    return Flash<T>(address);
}

namespace exported {

/// Where the data of a rig, a scene or a map is.
struct InRam {
    template <class T>
    static const T *at(const T *address)
    {
        return address;
    }
};

struct InFlash {
    template <class T>
    static Flash<T> at(const T *address)
    {
        return inFlash(address);
    }
};

} // namespace exported

namespace detail {

template <class T>
SPRITEYARD_INLINE T take(const T *&address)
{
    return *address++;
}

template <class T>
SPRITEYARD_INLINE T take(Flash<T> &address)
{
    return address.take();
}

/// array[index].*member, without copying the rest of an element out of flash.
template <class Array, class T, class Member>
SPRITEYARD_INLINE Member memberAt(Array array, int index, Member T::*member)
{
    return array[index].*member;
}

template <class T, class Member>
SPRITEYARD_INLINE Member memberAt(Flash<T> array, int index, Member T::*member)
{
    return inFlash(&(array.address()[index].*member))[0];
}

inline void fillBytes(uint8_t *to, int count, uint8_t value)
{
#ifdef __GNUC__
    __builtin_memset(to, value, unsigned(count));
#else
    for (int i = 0; i < count; ++i)
        to[i] = value;
#endif
}

inline void copyBytes(uint8_t *to, const uint8_t *from, int count)
{
#ifdef __GNUC__
    __builtin_memmove(to, from, unsigned(count));
#else
    for (int i = 0; i < count; ++i)
        to[i] = from[i];
#endif
}

SPRITEYARD_APART void copyBytes(uint8_t *to, Flash<uint8_t> from, int count)
{
    for (int i = 0; i < count; ++i)
        to[i] = from.take();
}

/// In place and in a loop, where avr-gcc would unroll the reading and then copy what it read.
template <class T>
SPRITEYARD_INLINE void copyValue(T &to, Flash<T> from)
{
    copyBytes(reinterpret_cast<uint8_t *>(&to), inFlash(reinterpret_cast<const uint8_t *>(from.address())),
              sizeof(T));
}

template <class T>
SPRITEYARD_INLINE void copyValue(T &to, const T *from)
{
    to = *from;
}

} // namespace detail
} // namespace spriteyard
