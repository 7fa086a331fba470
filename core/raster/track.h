#pragma once

#include "core/raster/division.h"
#include "core/raster/memory.h"

// ---- Animation ----

namespace spriteyard {

struct Key {
    int32_t frame;
    int32_t value;
    /// Whether the value holds until the next key, instead of moving toward it.
    bool stepped;
};

namespace detail {

/// rise * done / run, rounded to nearest with halves up. `done` is less than `run`.
SPRITEYARD_INLINE uint32_t shareOf(uint32_t rise, uint32_t done, uint32_t run)
{
    if (!isSmallProcessor || (rise | run) > 0x7FFF)
        return Ratio::rounding(done, run).of(rise);
    // The quotient has 16 bits, so long division takes half the usual steps.
    const uint16_t divisor = uint16_t(run);
    const uint32_t product = uint32_t(uint16_t(rise)) * uint16_t(done) + divisor / 2;
    uint16_t high = uint16_t(product >> 16);
    uint16_t low = uint16_t(product);
    for (uint8_t place = 16; place != 0; --place) {
        high = uint16_t(high << 1);
        if (int16_t(low) < 0)
            ++high;
        low = uint16_t(low << 1);
        if (high >= divisor) {
            high = uint16_t(high - divisor);
            ++low;
        }
    }
    return low;
}

/// A difference of two values or frames takes all 32 bits of an unsigned number.
SPRITEYARD_INLINE int32_t partWay(int32_t from, int32_t to, uint32_t done, uint32_t run)
{
    const bool falls = to < from;
    const uint32_t moved = shareOf(falls ? distance(to, from) : distance(from, to), done, run);
    return int32_t(falls ? uint32_t(from) - moved : uint32_t(from) + moved);
}

} // namespace detail

/// The value at a frame from `from.frame` up to, but not including, `to.frame`.
inline int32_t between(const Key &from, const Key &to, int32_t frame)
{
    using detail::distance;
    return from.stepped ? from.value
                        : detail::partWay(from.value, to.value, distance(from.frame, frame),
                                          distance(from.frame, to.frame));
}

/// `keys` is an array, or inFlash() of one, with at least one key and in the order of their frames.
/// The first and last values hold before and after them.
template <class Keys>
SPRITEYARD_APART int32_t valueAt(Keys keys, int32_t count, int32_t frame)
{
    using namespace detail;
    int next = 0;
    for (int end = int(count); next < end;) {
        const int middle = int((unsigned(next) + unsigned(end)) / 2);
        if (memberAt(keys, middle, &Key::frame) <= frame)
            next = middle + 1;
        else
            end = middle;
    }
    const int last = next == 0 ? 0 : next - 1;
    const int32_t value = memberAt(keys, last, &Key::value);
    if (next == 0 || next == int(count) || memberAt(keys, last, &Key::stepped))
        return value;
    const int32_t start = memberAt(keys, last, &Key::frame);
    return partWay(value, memberAt(keys, next, &Key::value), distance(start, frame),
                   distance(start, memberAt(keys, next, &Key::frame)));
}

} // namespace spriteyard
