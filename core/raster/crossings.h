#pragma once

#include "core/raster/mono_targets.h"
#include "core/raster/placement.h"

// ---- The inside of loops ----
// A window on the target has a bit for each pixel, in lanes that are its rows or its columns. An edge flips
// one bit in each lane that it crosses, so a pixel is inside if an odd number of bits up to its own are set.
// That needs no sorting and no list of edges, and a shape that is larger than a window just takes several.

namespace spriteyard {
namespace detail {

template <class Word>
SPRITEYARD_INLINE uint8_t lowestBitOf(Word word)
{
#if defined(__GNUC__) && !defined(__AVR__)
    return uint8_t(sizeof(Word) > 4 ? __builtin_ctzll(word)
                                    : __builtin_ctzl(static_cast<unsigned long>(word)));
#else
    uint8_t place = 0;
    for (; (word & 1) == 0; word = Word(word >> 1))
        ++place;
    return place;
#endif
}

template <bool IsSmall>
struct RowWord {
    using Type = uintptr_t;
};

template <>
struct RowWord<true> {
    using Type = uint8_t;
};

/// Holds the number of a window's lanes, or their length.
using WindowCount = RowWord<isSmallProcessor>::Type;

template <class Word, bool LanesAreColumns>
class Crossings {
public:
    static constexpr unsigned wordBits = 8 * sizeof(Word);
    static constexpr unsigned capacity = (isSmallProcessor     ? 200
                                          : sizeof(void *) < 8 ? 512
                                                               : 4096) /
                                         sizeof(Word);
    /// So that a window always has a few lanes, and on a small processor a place fits a byte.
    static constexpr int longestLane = isSmallProcessor ? 248 : int(lesser(capacity / 4, 255U) * wordBits);
    static constexpr bool lanesAreColumns = LanesAreColumns;

    /// Sets both `columns` and `rows`.
    SPRITEYARD_APART void want(int first, int end)
    {
        columns.first = rows.first = first;
        columns.end = rows.end = end;
    }

    /// Call next() until it has covered what the target holds of `columns` and `rows`.
    template <class AnyTarget>
    SPRITEYARD_APART void cover(const AnyTarget &target)
    {
        columns.narrow(target.columns().first, target.columns().end);
        rows.narrow(target.rows().first, target.rows().end);
        along.end = LanesAreColumns ? rows.first & ~7 : columns.first;
        lanes.end = (LanesAreColumns ? columns : rows).end;
    }

    /// Moves on to as much as it can hold, and clears itself. False after the last.
    SPRITEYARD_APART bool next()
    {
        const Span &allLanes = LanesAreColumns ? columns : rows;
        if (lanes.end == allLanes.end) {
            lanes.end = allLanes.first;
            along.first = along.end;
            const int length = lesser((LanesAreColumns ? rows : columns).end - along.first, int(longestLane));
            if (length <= 0 || allLanes.isEmpty())
                return false;
            along.end += length;
            wordsInLane = (unsigned(length) + wordBits - 1) / wordBits;
        }
        lanes.first = lanes.end;
        const unsigned count = lesser(unsigned(allLanes.end - lanes.first), capacity / wordsInLane);
        lanes.end += int(count);
        fillBytes(reinterpret_cast<uint8_t *>(words), int(count * wordsInLane * sizeof(Word)), 0);
        return true;
    }

    // An edge flips, in each lane from its lower end up to but not including its higher, the first pixel
    // whose center is not before it.

    void add(const Position &from, const Position &to)
    {
        if (laneOf(from) < laneOf(to))
            addAny(laneOf(from), placeOf(from), laneOf(to), placeOf(to));
        else
            addAny(laneOf(to), placeOf(to), laneOf(from), placeOf(from));
    }

    /// From `ends[0]` to `ends[1]`. It is walked from its start, which is quicker on a small processor than
    /// dividing.
    SPRITEYARD_APART void add(const SmallPoint *ends)
    {
        const SmallPoint *from = ends;
        int run = laneOf(ends[1]) - laneOf(ends[0]);
        int rise = placeOf(ends[1]) - placeOf(ends[0]);
        if (run < 0) {
            run = -run;
            rise = -rise;
            ++from;
        }
        int lane = laneOf(*from) - lanes.first;
        int place = placeOf(*from) - along.first;
        const int end = lesser(lane + run, lanes.size());
        const WindowCount length = WindowCount(along.size());
        const WindowCount stride = WindowCount(wordsInLane);
        for (int room = 0; lane < end; ++lane) {
            if (lane >= 0)
                flip(words + WindowCount(lane) * stride, stride,
                     WindowCount(place < 0 ? 0 : lesser(place, int(length))));
            for (room -= rise; room < 0; room += run)
                ++place;
            for (; room >= run; room -= run)
                --place;
        }
    }

    Span lanes;
    Span along;
    unsigned wordsInLane;
    /// What is to be covered.
    Span columns;
    Span rows;
    Word words[capacity];

private:
    template <class Point>
    static SPRITEYARD_INLINE auto laneOf(const Point &at) -> decltype(at.x)
    {
        return LanesAreColumns ? at.x : at.y;
    }

    template <class Point>
    static SPRITEYARD_INLINE auto placeOf(const Point &at) -> decltype(at.x)
    {
        return LanesAreColumns ? at.y : at.x;
    }

    SPRITEYARD_APART void addAny(int32_t lane, int32_t place, int32_t toLane, int32_t toPlace)
    {
        const Span crossed = lanes.overlap(lane, toLane);
        if (crossed.isEmpty())
            return;
        const uint32_t run = distance(lane, toLane);
        const uint32_t rise = uint32_t(magnitude(toPlace - place));
        const bool falls = toPlace < place;
        Division moved =
            crossed.first == lane ? Division{0, 0} : divideProduct(uint32_t(crossed.first - lane), rise, run);
        const Division step{rise / run, rise % run};
        const unsigned stride = wordsInLane;
        const int32_t length = along.size();
        Word *next = words + unsigned(crossed.first - lanes.first) * stride;
        place -= along.first;
        for (int left = crossed.size(); left != 0; --left, next += stride) {
            const int32_t reached = falls ? place - int32_t(moved.quotient)
                                          : place + int32_t(moved.quotient) + (moved.remainder != 0);
            flip(next, stride, unsigned(clamped<int32_t>(reached, 0, length)));
            moved.remainder += step.remainder;
            const bool carries = moved.remainder >= run;
            moved = Division{moved.quotient + step.quotient + carries, moved.remainder - (carries ? run : 0)};
        }
    }

    /// A flip just past the lane's end keeps the rest of its last word outside.
    template <class Count>
    static SPRITEYARD_INLINE void flip(Word *lane, Count wordCount, Count place)
    {
        const Count word = Count(place / wordBits);
        if (word < wordCount)
            lane[word] = Word(lane[word] ^ (sizeof(Word) == 1 ? Word(bitAt(uint8_t(place)))
                                                              : Word(Word(1) << place % wordBits)));
    }
};

using RowCrossings = Crossings<RowWord<isSmallProcessor>::Type, false>;
/// Its words are the bytes of one-bit pages, so its lanes start on a page.
using PageCrossings = Crossings<uint8_t, true>;

template <class AnyTarget>
struct CrossingsFor {
    using Type = RowCrossings;
};

template <>
struct CrossingsFor<MonoPageTarget> {
    using Type = PageCrossings;
};

template <class AnyTarget>
SPRITEYARD_APART void fillInside(const AnyTarget &target, const RowCrossings &window,
                                 typename AnyTarget::Ink ink)
{
    const auto *word = window.words;
    for (int y = window.lanes.first; y < window.lanes.end; ++y) {
        bool isInside = false;
        int start = 0;
        for (unsigned index = 0; index < window.wordsInLane; ++index) {
            for (auto rest = *word++; rest != 0; rest &= decltype(rest)(rest - 1), isInside = !isInside) {
                const int x = window.along.first + int(index * window.wordBits + lowestBitOf(rest));
                if (isInside)
                    target.cursorAt(start, y).fill(x - start, 1, ink);
                start = x;
            }
        }
        if (isInside)
            target.cursorAt(start, y).fill(window.along.end - start, 1, ink);
    }
}

/// Eight pixels at a time. It moves past the lane's flips.
SPRITEYARD_INLINE void fillColumn(uint8_t *page, intptr_t stride, const uint8_t *&flips, uint8_t pages,
                                  bool isLit)
{
#ifdef __AVR__
    // The loop below, shorter and quicker than avr-gcc makes it.
    uint8_t inside;
    uint8_t shifted;
    uint8_t above = 0;
    __asm__ volatile("1: ld %3, %a1+\n tst %3\n breq 2f\n"
                     "mov %4, %3\n lsl %4\n eor %3, %4\n mov %4, %3\n lsl %4\n lsl %4\n eor %3, %4\n"
                     "mov %4, %3\n swap %4\n andi %4, 0xF0\n eor %3, %4\n"
                     "2: eor %5, %3\n breq 3f\n"
                     "ld r0, %a0\n or r0, %5\n sbrs %7, 0\n eor r0, %5\n st %a0, r0\n lsl %5\n sbc %5, %5\n"
                     "3: add %A0, %A6\n adc %B0, %B6\n dec %2\n brne 1b"
                     : "+&e"(page), "+&e"(flips), "+&r"(pages), "=&r"(inside), "=&d"(shifted), "+&r"(above)
                     : "r"(stride), "r"(isLit)
                     : "memory");
#else
    for (uint8_t above = 0; pages != 0; --pages, page += pages != 0 ? stride : 0) {
        uint8_t inside = *flips++;
        inside ^= uint8_t(inside << 1);
        inside ^= uint8_t(inside << 2);
        inside ^= uint8_t(inside << 4);
        inside ^= above;
        BitCursor(page, inside, 0).set(isLit);
        above = (inside & 128) != 0 ? 255 : 0;
    }
#endif
}

SPRITEYARD_APART void fillInside(const MonoPageTarget &target, const PageCrossings &window, bool isLit)
{
    const uint8_t *flips = window.words;
    const uint8_t pages = uint8_t(window.wordsInLane);
    uint8_t *top = target.cursorAt(window.lanes.first, window.along.first).bits;
    for (WindowCount lanes = WindowCount(window.lanes.size()); lanes != 0; --lanes)
        fillColumn(top++, target.stride, flips, pages, isLit);
}

} // namespace detail
} // namespace spriteyard
