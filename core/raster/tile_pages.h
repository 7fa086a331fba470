#pragma once

#include "core/raster/tile_layer.h"

// ---- Tiles from pages to pages ----
// The fast path for one-bit screens. Such pictures have their flips already, and no transparent index.

namespace spriteyard {
namespace detail {

/// One page of a row of tiles.
struct TileBand {
    PageCopy page;
    /// From the byte in which the first tile's number starts.
    const uint8_t *numbers;
    const exported::TileKind *kinds;
    /// This page of the first picture, and the bytes to the next one.
    const uint8_t *line;
    uintptr_t pictureBytes;
    uint8_t firstBit;
    uint8_t bits;
    uint8_t tileWidth;
    /// The columns of the first tile that are left out.
    uint8_t skipped;
    const uint16_t *animated;
};

template <class Memory, class Packing, bool IsAnimated>
SPRITEYARD_APART void copyBand(const TileBand &band, const TileLayer<Memory, Packing, IsAnimated> &layer)
{
    PageCopy page = band.page;
    for (unsigned bit = band.firstBit, left = page.count, skipped = band.skipped; left != 0; skipped = 0) {
        const unsigned picture =
            layer.pictureOf(band.kinds + numberAt(Memory::at(band.numbers), bit, band.bits));
        page.count = lesser(band.tileWidth - skipped, left);
        if (picture != exported::TileKind::Unseen)
            copyPage(page,
                     Memory::at(band.line + picture * band.pictureBytes + skipped * Packing::bytesInColumn),
                     Packing());
        page.upper += page.count;
        page.lower += page.count;
        left -= page.count;
        bit += band.bits;
    }
}

#ifdef __AVR_HAVE_MUL__
/// The same for opaque tiles in flash, in half the time that avr-gcc's code takes.
template <bool IsAnimated>
SPRITEYARD_APART void copyBand(const TileBand &band,
                               const TileLayer<exported::InFlash, PackedPages, IsAnimated> &)
{
    static_assert(sizeof(TileBand) == 26 && sizeof(exported::TileKind) == 8, "the loop knows these layouts");
    const TileBand *from = &band;
    __asm__ volatile(
        // The band goes into r2 to r25 in order, but its last member takes the place of the opacity.
        "push r28\n push r29\n"
        ".irp n,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,12,13\n ld r\\n, Z+\n .endr\n"
        "movw r26, r2\n movw r28, r4\n and r10, r9\n and r11, r9\n mul r9, r8\n movw r2, r0\n"
        // r5:r4 gets a number, bit by bit from r22, where a 1 follows those that are left. The first round
        // only passes the bits before the first number.
        "mov r9, r22\n ldi r22, 0x80\n set\n tst r9\n brne 1f\n"
        "0: clt\n clr r4\n clr r5\n mov r9, r23\n"
        "1: lsl r22\n brne 2f\n movw r30, r14\n lpm r22, Z+\n movw r14, r30\n rol r22\n"
        "2: rol r4\n rol r5\n dec r9\n brne 1b\n brts 0b\n"
        // Then its picture, and r9 the tile's columns.
        "movw r30, r4\n .rept 3\n lsl r30\n rol r31\n .endr\n add r30, r16\n adc r31, r17\n"
        "lpm r4, Z+\n lpm r5, Z\n"
        "mov r9, r24\n sub r9, r25\n clr r1\n cp r6, r9\n cpc r7, r1\n brsh 3f\n mov r9, r6\n"
        "3: sub r6, r9\n sbc r7, r1\n tst r5\n brpl 5f\n"
        ".if %1\n movw r30, r4\n adiw r30, 1\n breq 4f\n"
        "lsl r4\n rol r5\n movw r30, r12\n add r30, r4\n adc r31, r5\n ld r4, Z+\n ld r5, Z\n rjmp 5f\n "
        ".endif\n"
        "4: add r26, r9\n adc r27, r1\n add r28, r9\n adc r29, r1\n rjmp 7f\n"
        "5: movw r30, r18\n add r30, r25\n adc r31, r1\n mul r4, r20\n add r30, r0\n adc r31, r1\n"
        "mul r4, r21\n add r31, r0\n mul r5, r20\n add r31, r0\n"
        // As copyPage() does.
        "6: lpm r4, Z+\n and r4, r10\n eor r4, r11\n mul r4, r8\n"
        "ld r4, X\n or r4, r2\n eor r4, r0\n st X+, r4\n ld r4, Y\n or r4, r3\n eor r4, r1\n st Y+, r4\n"
        "dec r9\n brne 6b\n"
        "7: clr r25\n cp r6, r25\n cpc r7, r25\n breq 8f\n rjmp 0b\n 8: clr r1\n pop r29\n pop r28"
        : "+z"(from)
        : "n"(int(IsAnimated))
        : "r2", "r3", "r4", "r5", "r6", "r7", "r8", "r9", "r10", "r11", "r12", "r13", "r14", "r15", "r16",
          "r17", "r18", "r19", "r20", "r21", "r22", "r23", "r24", "r25", "r26", "r27", "memory");
}
#endif

/// Aims a copy at `count` rows from the cursor down, which are a source page's from its row `first` on.
SPRITEYARD_INLINE void aimPage(PageCopy &page, const PageCursor &cursor, uint8_t y, uint8_t first,
                               uint8_t count)
{
    page.shift = bitAt(uint8_t(y - first));
    page.rows = uint8_t(uint8_t(2 * bitAt(uint8_t(first + count - 1))) - bitAt(first));
    // A page that gets no rows may be outside the target, so the other stands in for it.
    page.upper = page.lower = cursor.bits;
    if (uint8_t((y & 7) + count) > 8)
        page.lower += cursor.stride;
}

template <class AnyTarget, class Memory, class Packing, bool IsAnimated, int = Packing::bytesInColumn>
SPRITEYARD_INLINE void copyTiles(const AnyTarget &target, const PageCursor *,
                                 const TileLayer<Memory, Packing, IsAnimated> &layer, const Window &columns,
                                 const Window &rows)
{
    const auto colors = Memory::at(layer.map.colors);
    const uint8_t width = uint8_t(layer.map.tileWidth);
    const uint8_t height = uint8_t(layer.map.tileHeight);
    const unsigned stride = unsigned(Packing::strideFor(width));
    TileBand band;
    band.skipped = uint8_t(unsigned(columns.skipped) % width);
    const unsigned bit = unsigned(columns.skipped) / width * layer.art.bits;
    band.page.count = unsigned(columns.count);
    band.page.darkness = BitMapping(!target.inkOf(colors[0]), !target.inkOf(colors[1]));
    band.page.opacity = BitMapping(true, true);
    band.numbers =
        layer.art.numbers + uintptr_t(unsigned(rows.skipped) / height) * layer.art.rowBytes + bit / 8;
    band.kinds = layer.art.kinds;
    band.pictureBytes = uintptr_t(stride) * uint8_t(uint8_t(height - 1) / 8 + 1);
    band.firstBit = uint8_t(bit % 8);
    band.bits = layer.art.bits;
    band.tileWidth = width;
    band.animated = layer.animated;

    uint8_t inTile = uint8_t(unsigned(rows.skipped) % height);
    for (int y = rows.first, end = y + rows.count; y < end;) {
        const uint8_t count =
            uint8_t(lesser<int>(lesser(uint8_t(8 - inTile % 8), uint8_t(height - inTile)), end - y));
        aimPage(band.page, target.cursorAt(columns.first, y), uint8_t(y - target.rows().first), inTile % 8,
                count);
        band.line = layer.map.pictures + uint8_t(inTile / 8) * stride;
        copyBand(band, layer);
        y += count;
        inTile = uint8_t(inTile + count);
        if (inTile == height) {
            inTile = 0;
            band.numbers += layer.art.rowBytes;
        }
    }
}

} // namespace detail
} // namespace spriteyard
