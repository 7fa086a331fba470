#pragma once

#include "core/raster/memory.h"

// ---- The sine table ----

// The linker puts this section first, where it is within reach however much other data is in flash.
#ifdef __AVR__
#define SPRITEYARD_LOW_FLASH __attribute__((__section__(".progmem.gcc_spriteyard")))
#else
#define SPRITEYARD_LOW_FLASH
#endif

namespace spriteyard {
namespace detail {

struct SineTable {
    uint16_t coarse[66];
    uint8_t corrections[129];
};

// Link-time optimization loses the section of a table that is inside a function.
// clang-format off
static const SineTable sineTable SPRITEYARD_LOW_FLASH = {{
       0,  101,  201,  301,  401,  501,  601,  700,  799,  897,  995, 1092, 1189, 1285, 1380, 1474,
    1567, 1660, 1751, 1842, 1931, 2019, 2106, 2191, 2276, 2359, 2440, 2520, 2598, 2675, 2751, 2824,
    2896, 2967, 3035, 3102, 3166, 3229, 3290, 3349, 3406, 3461, 3513, 3564, 3612, 3659, 3703, 3745,
    3784, 3822, 3857, 3889, 3920, 3948, 3973, 3996, 4017, 4036, 4052, 4065, 4076, 4085, 4091, 4095,
    4096, 4096,
}, {
    0x04, 0x02, 0x00, 0x88, 0xCC, 0xEC, 0xEE, 0xEE, 0xEE, 0xEE, 0xEE, 0xCC, 0x18, 0xE3, 0x9C, 0xE3,
    0x78, 0x7C, 0x7E, 0x7E, 0xF8, 0x3F, 0xFE, 0x3F, 0x00, 0x00, 0xF8, 0x00, 0x1C, 0x3C, 0x9E, 0xF7,
    0x9E, 0x33, 0xB2, 0xD9, 0xB6, 0x01, 0x20, 0x14, 0x80, 0x0A, 0x50, 0x28, 0x24, 0xDB, 0x36, 0x13,
    0x00, 0x00, 0x00, 0x3E, 0x00, 0x00, 0xFC, 0xFC, 0xFE, 0xFF, 0xEE, 0x26, 0x68, 0xBD, 0xFA, 0xAF,
    0x5A, 0x09, 0x80, 0x88, 0x18, 0x02, 0x00, 0x00, 0xF8, 0x1F, 0x8E, 0x33, 0xB2, 0x49, 0x28, 0x15,
    0x10, 0x08, 0xC8, 0xEC, 0x9C, 0xE3, 0x00, 0x00, 0xF8, 0x07, 0x20, 0x22, 0x40, 0x02, 0x50, 0xBD,
    0x96, 0x04, 0x10, 0x02, 0x00, 0x00, 0xF8, 0x07, 0x20, 0x22, 0x68, 0xB5, 0xFA, 0xFF, 0xFE, 0xFF,
    0x9E, 0xC3, 0x00, 0x00, 0x82, 0x73, 0xF6, 0xDB, 0x7A, 0x15, 0xD4, 0x96, 0xCC, 0x8C, 0xC0, 0x3F,
    0x00,
}};
// clang-format on

/// round(4096 * sin) over a quarter turn, for 0 to 1024 inclusive. A straight line between the values at
/// every 16th angle gives it exactly or one too small, and a bit for each angle says which.
SPRITEYARD_INLINE int16_t quarterSine(unsigned angle)
{
    const uint8_t eighth = uint8_t(angle >> 3);
    Flash<uint16_t> coarse = inFlash(sineTable.coarse) + eighth / 2;
    const uint16_t before = coarse.take();
    const uint8_t rise = uint8_t(coarse.take() - before);
    const uint8_t along = uint8_t((unsigned(rise) * uint8_t(angle << 4) + 32) >> 8);
    const bool isShort = (inFlash(sineTable.corrections)[eighth] & bitAt(uint8_t(angle))) != 0;
    return int16_t(before + along + (isShort ? 1 : 0));
}

/// round(4096 * sin) of 4096ths of a turn.
SPRITEYARD_APART int16_t sineOf(unsigned angle)
{
    if (isSmallProcessor) {
        const unsigned inHalf = angle & 2047;
        const int16_t size = quarterSine(inHalf > 1024 ? 2048 - inHalf : inHalf);
        return (angle & 2048) != 0 ? int16_t(-size) : size;
    }
    // Written without branches, which a processor cannot predict when many things turn.
    const int fromPeak = int(angle & 2047) - 1024;
    const int size = quarterSine(unsigned(1024 - (fromPeak < 0 ? -fromPeak : fromPeak)));
    const int sign = -int(angle >> 11 & 1);
    return int16_t((size ^ sign) - sign);
}

} // namespace detail
} // namespace spriteyard
