#pragma once

#include "core/raster/arithmetic.h"

// ---- Dividing a product ----
// All wide division goes through here, because it is long and slow on a microcontroller. A quotient that does
// not fit gives the largest number.

namespace spriteyard {
namespace detail {

struct Division {
    uint32_t quotient;
    uint32_t remainder;
};

struct Ratio {
    /// To nearest, with halves up.
    static SPRITEYARD_INLINE Ratio rounding(uint32_t times, uint32_t divisor)
    {
        return Ratio{times, divisor, divisor / 2};
    }

    /// (value * times + plus) / divisor.
    uint32_t of(uint32_t value) const;

    SPRITEYARD_APART int32_t upTo28Bits(uint32_t value) const
    {
        return int32_t(lesser(of(value), UINT32_C(1) << 28));
    }

    /// The same of a value's size, with its sign, up to 2^28 either way.
    SPRITEYARD_APART int32_t ofSigned(int32_t value) const
    {
        return value < 0 ? -upTo28Bits(0 - uint32_t(value)) : upTo28Bits(uint32_t(value));
    }

    uint32_t times;
    uint32_t divisor;
    /// Less than the divisor.
    uint32_t plus;
};

#ifdef __AVR__
/// Bit by bit, in a quarter of the bytes that 64-bit numbers take.
SPRITEYARD_APART uint32_t Ratio::of(uint32_t value) const
{
    // r18 to r21 and `low` become the product, and then the remainder and the quotient. The first round of
    // the division only tests whether that fits.
    static_assert(sizeof(Ratio) == 12, "the loops know this layout");
    register uint32_t low __asm__("r22") = value;
    __asm__("ldd r18, Z+8\n ldd r19, Z+9\n ldd r20, Z+10\n ldd r21, Z+11\n ldi r26, 32\n rjmp 3f\n"
            "1: brcc 2f\n clc\n .irp n,18,19,20,21\n ldd r0, Z+\\n-18\n adc r\\n, r0\n .endr\n"
            "2: ror r21\n ror r20\n ror r19\n ror r18\n"
            "3: ror r25\n ror r24\n ror r23\n ror r22\n dec r26\n brpl 1b\n"
            "ldi r26, 33\n rjmp 5f\n"
            "4: lsl r22\n rol r23\n rol r24\n rol r25\n rol r18\n rol r19\n rol r20\n rol r21\n brcs 6f\n"
            "5: clc\n .irp n,18,19,20,21\n ldd r0, Z+\\n-14\n cpc r\\n, r0\n .endr\n brlo 7f\n"
            "cpi r26, 33\n brne 6f\n ser r22\n ser r23\n movw r24, r22\n rjmp 8f\n"
            "6: clc\n .irp n,18,19,20,21\n ldd r0, Z+\\n-14\n sbc r\\n, r0\n .endr\n inc r22\n"
            "7: dec r26\n brne 4b\n 8:"
            : "+r"(low)
            : "z"(this)
            : "r18", "r19", "r20", "r21", "r26", "memory");
    return low;
}

SPRITEYARD_APART Division divideProduct(uint32_t a, uint32_t b, uint32_t divisor)
{
    const uint32_t quotient = Ratio{b, divisor, 0}.of(a);
    return Division{quotient, ~quotient == 0 ? 0 : a * b - quotient * divisor};
}
#else
SPRITEYARD_APART Division divideProduct(uint32_t a, uint32_t b, uint32_t divisor)
{
    const uint64_t product = uint64_t(a) * b;
    uint32_t high = uint32_t(product >> 32);
    uint32_t low = uint32_t(product);
    if (high == 0)
        return Division{low / divisor, low % divisor};
    if (high >= divisor)
        return Division{~uint32_t(0), 0};
    if (sizeof(void *) >= 8)
        return Division{uint32_t(product / divisor), uint32_t(product % divisor)};
    for (uint8_t place = 0; place < 32; ++place) {
        const bool overflows = int32_t(high) < 0;
        high <<= 1;
        if (int32_t(low) < 0)
            ++high;
        low <<= 1;
        if (overflows || high >= divisor) {
            high -= divisor;
            ++low;
        }
    }
    return Division{low, high};
}

inline uint32_t Ratio::of(uint32_t value) const
{
    const Division share = divideProduct(value, times, divisor);
    return share.remainder >= divisor - plus && ~share.quotient != 0 ? share.quotient + 1 : share.quotient;
}
#endif

/// floor((value * times + plus) / divisor), up to 2^30 either way. `plus` is less than the divisor.
SPRITEYARD_APART int32_t floorOfProduct(int32_t value, uint32_t times, uint32_t divisor, uint32_t plus = 0)
{
    const Ratio ratio{times, divisor, value < 0 ? divisor - 1 - plus : plus};
    const int32_t size = int32_t(lesser(ratio.of(uint32_t(magnitude(value))), UINT32_C(1) << 30));
    return value < 0 ? -size : size;
}

} // namespace detail
} // namespace spriteyard
