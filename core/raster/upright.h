#pragma once

#include "core/raster/mono_targets.h"
#include "core/raster/painter.h"

// ---- Sprites at their own size ----

namespace spriteyard {
namespace detail {

/// The part of a sprite's columns or rows that a target holds.
struct Window {
    /// The sprite's first pixel is at `start`. False if there is no such part.
    SPRITEYARD_INLINE bool find(int32_t start, int size, Span limit)
    {
        const int32_t after = int32_t(distance(limit.first, start));
        if (after != int16_t(after))
            return false;
        int room = limit.size();
        first = limit.first;
        skipped = 0;
        if (int(after) < 0) {
            size += int(after);
            skipped = int(0U - unsigned(after));
        } else {
            room -= int(after);
            first = int(unsigned(first) + unsigned(after));
        }
        count = lesser(size, room);
        return count > 0;
    }

    /// On the target.
    int first;
    /// The sprite's pixels before it.
    int skipped;
    int count;
};

struct UprightWalk {
    unsigned x() const { return column; }
    unsigned y() const { return row; }
    void advance() { column += step; }

    unsigned column;
    unsigned row;
    unsigned step;
};

// copyArea() is a fast path, where a target and a sprite store pixels alike. False if it does not apply.

template <class AnyTarget, class Cursor, class AnySprite>
SPRITEYARD_INLINE bool copyArea(const AnyTarget &, const Cursor &, const AnySprite &, const Window &,
                                const Window &)
{
    return false;
}

template <class AnyTarget, class Bytes>
bool copyArea(const AnyTarget &, const ByteCursor &corner, const BasicSprite<Bytes> &sprite,
              const Window &columns, const Window &rows)
{
    if (sprite.transparent.isSet() || sprite.colors || sprite.flipsX())
        return false;
    for (int row = 0; row < rows.count; ++row)
        copyBytes(corner.pixel + row * corner.stride,
                  sprite.pixels + sprite.offsetOf(columns.skipped, rows.skipped + row), columns.count);
    return true;
}

/// What becomes of eight pixels: each is (its bit & `kept`) ^ `flipped`.
struct BitMapping {
    BitMapping() = default;
    SPRITEYARD_INLINE BitMapping(bool forClear, bool forSet)
        : kept(forClear != forSet ? 255 : 0), flipped(forClear ? 255 : 0)
    {
    }

    SPRITEYARD_INLINE uint8_t operator()(uint8_t eight) const { return uint8_t((eight & kept) ^ flipped); }

    uint8_t kept;
    uint8_t flipped;
};

/// One page of a sprite, and the two pages of a target that it straddles.
struct PageCopy {
    uint8_t *upper;
    uint8_t *lower;
    unsigned count;
    /// Multiplying a column by this power of two gives its bits for both pages.
    uint8_t shift;
    /// A bit for each row that is drawn.
    uint8_t rows;
    BitMapping darkness;
    BitMapping opacity;
};

template <class Bytes, class Packing>
SPRITEYARD_APART void copyPage(const PageCopy &shared, Bytes source, Packing packing)
{
    PageCopy page = shared;
    do {
        const PageColumn column = packing.takeColumn(source);
        const uint8_t opaque =
            uint8_t((Packing::hasMask ? column.opaque : page.opacity(column.lit)) & page.rows);
        const unsigned set = unsigned(opaque) * page.shift;
        const unsigned cleared = unsigned(uint8_t(page.darkness(column.lit) & opaque)) * page.shift;
        *page.upper = uint8_t((*page.upper | set) ^ cleared);
        *page.lower = uint8_t((*page.lower | set >> 8) ^ cleared >> 8);
        ++page.upper;
        ++page.lower;
    } while (--page.count != 0);
}

#ifdef __AVR_HAVE_MUL__
/// The same for Arduboy2's format. It takes three pointer registers, and avr-gcc offers two.
SPRITEYARD_INLINE void copyPage(const PageCopy &page, Flash<uint8_t> source, PackedMaskedPages)
{
    const uint8_t *from = source.address();
    uint8_t *upper = page.upper;
    // The high byte counts further rounds of 256.
    unsigned count = page.count - (uint8_t(page.count) == 0 ? 256 : 0);
    __asm__ volatile("push r28\n push r29\n movw r28, %3\n"
                     "1: lpm r18, Z+\n lpm r19, Z+\n and r19, %5\n and r18, %6\n eor r18, %7\n and r18, r19\n"
                     "mul r19, %4\n movw r20, r0\n mul r18, %4\n"
                     "ld r18, X\n or r18, r20\n eor r18, r0\n st X+, r18\n"
                     "ld r18, Y\n or r18, r21\n eor r18, r1\n st Y+, r18\n"
                     "dec %A2\n brne 1b\n subi %B2, 1\n brcc 1b\n clr r1\n pop r29\n pop r28"
                     : "+z"(from), "+x"(upper), "+&a"(count)
                     : "l"(page.lower), "l"(page.shift), "l"(page.rows), "l"(page.darkness.kept),
                       "l"(page.darkness.flipped)
                     : "r18", "r19", "r20", "r21", "memory");
}
#endif

template <class AnyTarget, class Bytes, class Packing, int BytesInColumn = Packing::bytesInColumn>
SPRITEYARD_INLINE bool copyArea(const AnyTarget &target, PageCursor corner,
                                const BasicSprite<Bytes, Packing> &sprite, const Window &columns,
                                const Window &rows)
{
    if (sprite.flip != Flip::None || (Packing::hasMask && sprite.transparent.isSet()))
        return false;
    const BitMapping darkness(!target.inkOf(sprite.colorOf(0)), !target.inkOf(sprite.colorOf(1)));
    const BitMapping opacity(!sprite.transparent.is(0), !sprite.transparent.is(1));
    intptr_t source = intptr_t(unsigned(rows.skipped) / 8) * sprite.stride + columns.skipped * BytesInColumn;
    // Goes up to the top row of the sprite's first page, which may be above the target.
    intptr_t page = 0;
    uint8_t shift = corner.mask;
    uint8_t shown = 255;
    unsigned left = unsigned(rows.count);
    for (uint8_t above = uint8_t(rows.skipped & 7); above != 0; --above, ++left) {
        shown = uint8_t(shown << 1);
        page -= shift == 1 ? corner.stride : 0;
        shift = uint8_t(shift >> 1 | shift << 7);
    }
    for (;; left -= 8, shown = 255, source += sprite.stride, page += corner.stride) {
        if (left < 8)
            shown = uint8_t(shown & (bitAt(uint8_t(left)) - 1));
        // A page that gets no rows may be outside the target, so the other stands in for it.
        const unsigned both = unsigned(shown) * shift;
        uint8_t *const upper = corner.bits + (uint8_t(both) != 0 ? page : page + corner.stride);
        uint8_t *const lower = both >> 8 != 0 ? corner.bits + (page + corner.stride) : upper;
        Packing packing = sprite.packing;
        packing.skip(source);
        copyPage(PageCopy{upper, lower, unsigned(columns.count), shift, shown, darkness, opacity},
                 sprite.pixels + source, packing);
        if (left <= 8)
            return true;
    }
}

/// The plain path.
template <class AnyTarget, class Bytes, class Packing>
SPRITEYARD_APART void paintArea(const AnyTarget &target, const BasicSprite<Bytes, Packing> sprite,
                                Window columns, Window rows)
{
    const Painter<AnyTarget, Bytes, Packing> painter(target, sprite);
    UprightWalk walk{unsigned(columns.skipped), 0, 1};
    if (sprite.flipsX())
        walk = UprightWalk{unsigned(sprite.width - 1 - columns.skipped), 0, ~0U};
    for (int row = 0; row < rows.count; ++row) {
        walk.row = unsigned(sprite.flipsY() ? sprite.height - 1 - (rows.skipped + row) : rows.skipped + row);
        paintRun(target.cursorAt(columns.first, rows.first + row), columns.count, painter, walk);
    }
}

/// Draws a sprite with its top-left pixel at (left, top).
template <class AnyTarget, class AnySprite>
SPRITEYARD_INLINE void drawFromCorner(const AnyTarget &target, const AnySprite &sprite, int32_t left,
                                      int32_t top)
{
    Window columns;
    Window rows;
    if (rows.find(top, sprite.height, target.rows()) && columns.find(left, sprite.width, target.columns()) &&
        !copyArea(target, target.cursorAt(columns.first, rows.first), sprite, columns, rows))
        paintArea(target, sprite, columns, rows);
}

} // namespace detail

/// drawScaled at 100%, without the code for scaling.
template <class Bytes, class Packing, class AnyTarget = Target>
void drawUpright(const AnyTarget &target, const BasicSprite<Bytes, Packing> &sprite, int32_t x, int32_t y)
{
    // A position so far out that this wraps stays far out.
    detail::drawFromCorner(target, sprite, int32_t(detail::distance(sprite.pivotHalfX() >> 1, x)),
                           int32_t(detail::distance(sprite.pivotHalfY() >> 1, y)));
}

} // namespace spriteyard
