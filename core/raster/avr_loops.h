#pragma once

#include "core/raster/mono_targets.h"
#include "core/raster/placement.h"

// ---- Two loops in AVR assembly ----
// They stand in for the loops of a small shape, in the commonest case: a shape in flash, at 100%,
// on one-bit pages. avr-gcc's code for those takes half as long again.

#ifdef __AVR_HAVE_MUL__
namespace spriteyard {
namespace detail {

// r25:r24 = (r20 * A + r21 * B) / 4096, rounded with halves away from zero. r22 is the low byte, and r23 is
// 0.
#define SPRITEYARD_TURN(A, B)                                                                                \
    "muls r20, %B" A "\n movw r24, r0\n muls r21, %B" B "\n add r24, r0\n adc r25, r1\n"                     \
    "mulsu r20, %A" A "\n sbc r25, r23\n mov r22, r0\n add r24, r1\n adc r25, r23\n"                         \
    "mulsu r21, %A" B "\n sbc r25, r23\n add r22, r0\n adc r24, r1\n adc r25, r23\n"                         \
    "mov r0, r25\n lsl r0\n sbci r22, 0\n sbci r24, 0xF8\n sbci r25, 0xFF\n"                                 \
    "asr r25\n ror r24\n asr r25\n ror r24\n asr r25\n ror r24\n asr r25\n ror r24\n"

/// It stops before any point that is not within 127 of the origin, as the one that ends a shape is not.
SPRITEYARD_INLINE SmallPoint *placeUnscaled(Flash<short_point> &points, const SmallPose &pose, SmallPoint *to,
                                            uint8_t &count)
{
    static_assert(sizeof(short_point) == 6 && sizeof(SmallPoint) == 5, "the loop knows these layouts");
    const short_point *from = points.address();
    __asm__ volatile("clr r23\n rjmp 1f\n"
                     "2: sbiw r30, 4\n rjmp 3f\n"
                     // A high byte plus the low byte's sign is 0 if the number fits a byte.
                     "1: lpm r20, Z+\n lpm r24, Z+\n lpm r21, Z+\n lpm r25, Z+\n"
                     "mov r0, r20\n lsl r0\n adc r24, r23\n brne 2b\n"
                     "mov r0, r21\n lsl r0\n adc r25, r23\n brne 2b\n"
                     "lpm r0, Z\n adiw r30, 2\n st X+, r0\n" SPRITEYARD_TURN(
                         "3", "4") "add r24, %A5\n adc r25, %B5\n st X+, r24\n st X+, r25\n neg r21\n brvs "
                                   "4f\n" SPRITEYARD_TURN(
                                       "4", "3") "add r24, %A6\n adc r25, %B6\n st X+, r24\n st X+, r25\n"
                                                 "dec %2\n breq 3f\n rjmp 1b\n"
                                                 // -128 has no negative.
                                                 "4: sbiw r26, 3\n sbiw r30, 6\n"
                                                 "3: clr r1"
                     : "+z"(from), "+x"(to), "+&r"(count)
                     : "a"(pose.x.perX), "a"(pose.x.perY), "r"(pose.x.origin), "r"(pose.y.origin)
                     : "r20", "r21", "r22", "r23", "r24", "r25", "memory");
    points = inFlash(from);
    return to;
}
#undef SPRITEYARD_TURN

// Steps the cursor (Z and %2) up or down, as the sign in r25 says.
#define SPRITEYARD_STEP_Y                                                                                    \
    "sbrc r25, 0\n rjmp 7f\n lsl %2\n brcc 8f\n rol %2\n add r30, %A5\n adc r31, %B5\n rjmp 8f\n"            \
    "7: lsr %2\n brcc 8f\n ror %2\n sub r30, %A5\n sbc r31, %B5\n 8:"
#define SPRITEYARD_STEP_X "add r30, r22\n adc r31, r23\n"

// Slope and traceLine(), with the room in r19, the refill in r18 and the toggle in r24.
#define SPRITEYARD_TRACE(RUN, RISE, ALONG, ASIDE)                                                            \
    "mov r19, " RUN "\n lsr r19\n mov r18, " RUN "\n dec r18\n ori r18, 1\n"                                 \
    "mov r24, " RUN "\n ori r24, 1\n eor r24, r18\n"                                                         \
    "5:" ALONG "sub r19, " RISE "\n brcc 6f\n add r19, r18\n eor r18, r24\n" ASIDE                           \
    "6: ld r0, Z\n or r0, %2\n sbrs %8, 0\n eor r0, %2\n st Z, r0\n dec " RUN "\n brne 5b\n"

SPRITEYARD_APART const SmallPoint *traceInside(const MonoPageTarget &target, const SmallPoint *at, bool ink)
{
    if ((target.width | target.height) > 256 && (at->x | at->y) > 255)
        return at;
    PageCursor cursor = target.cursorAt(at->x, at->y);
    cursor.set(ink);
    uint8_t x = uint8_t(at->x);
    uint8_t y = uint8_t(at->y);
    ++at;
    __asm__ volatile(
        "rjmp 1f\n 2: rjmp 3f\n"
        "1: ld r0, X+\n ld r18, X+\n ld r24, X+\n ld r19, X+\n ld r25, X+\n"
        "sbrs r0, 4\n rjmp 3f\n or r24, r25\n brne 2b\n cp %6, r18\n brlo 2b\n cp %7, r19\n brlo 2b\n"
        // r20 and r21 get the distances, and r23:r22 and r25 their signs.
        "mov r20, r18\n sub r20, %3\n mov %3, r18\n sbc r23, r23\n eor r20, r23\n sub r20, r23\n"
        "mov r22, r23\n ori r22, 1\n"
        "mov r21, r19\n sub r21, %4\n mov %4, r19\n sbc r25, r25\n eor r21, r25\n sub r21, r25\n"
        "cp r20, r21\n brlo 4f\n tst r20\n breq 1b\n" SPRITEYARD_TRACE(
            "r20", "r21", SPRITEYARD_STEP_X,
            SPRITEYARD_STEP_Y) "rjmp 1b\n 4:" SPRITEYARD_TRACE("r21", "r20", SPRITEYARD_STEP_Y,
                                                               SPRITEYARD_STEP_X) "rjmp 1b\n 3:"
        : "+x"(at), "+z"(cursor.bits), "+&r"(cursor.mask), "+&r"(x), "+&r"(y)
        : "r"(target.stride), "r"(uint8_t(lesser(target.width - 1, 255))),
          "r"(uint8_t(lesser(target.height - 1, 255))), "r"(ink)
        : "r18", "r19", "r20", "r21", "r22", "r23", "r24", "r25", "memory");
    return at - 2;
}
#undef SPRITEYARD_STEP_X
#undef SPRITEYARD_STEP_Y
#undef SPRITEYARD_TRACE

} // namespace detail
} // namespace spriteyard
#endif
