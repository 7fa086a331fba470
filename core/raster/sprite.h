#pragma once

#include "core/raster/target.h"

// ---- Sprites ----

namespace spriteyard {

/// The point of a sprite that stays put, from its top-left corner, in half pixels:
/// even numbers are pixel corners and odd numbers are pixel centers.
struct Pivot {
    static constexpr Pivot inHalves(int x, int y)
    {
        return Pivot{static_cast<int16_t>(x), static_cast<int16_t>(y)};
    }
    static constexpr Pivot atCorner(int x, int y) { return inHalves(2 * x, 2 * y); }
    static constexpr Pivot onPixel(int x, int y) { return inHalves(2 * x + 1, 2 * y + 1); }

    int16_t halfX;
    int16_t halfY;
};

/// Mirrors a sprite and its pivot, before it is scaled or turned.
enum class Flip : uint8_t { None, Horizontal, Vertical, Both };

/// Borrowed palette indices, up to 32,767 pixels a side, and how to draw them.
/// It starts opaque, with its pivot in the center; each with...() returns a changed copy.
template <class Bytes>
struct BasicSprite {
    constexpr BasicSprite(Bytes topLeft, int columns, int rows) : BasicSprite(topLeft, columns, rows, columns)
    {
    }

    constexpr BasicSprite(Bytes topLeft, int columns, int rows, intptr_t rowStep)
        : pixels(topLeft), width(columns), height(rows), stride(rowStep), transparent(),
          pivot(Pivot::inHalves(columns, rows)), flip(Flip::None), colors()
    {
    }

    /// Leaves out the pixels that hold `index`, which is tested before any color table.
    BasicSprite withTransparent(OptionalIndex index) const { return with(&BasicSprite::transparent, index); }
    BasicSprite withPivot(Pivot point) const { return with(&BasicSprite::pivot, point); }
    BasicSprite withFlip(Flip axes) const { return with(&BasicSprite::flip, axes); }
    /// Draws index i as table[i]. The table must cover every index that is drawn.
    BasicSprite withColors(Bytes table) const { return with(&BasicSprite::colors, table); }

    bool isEmpty() const { return width <= 0 || height <= 0; }
    bool flipsX() const { return flip == Flip::Horizontal || flip == Flip::Both; }
    bool flipsY() const { return flip == Flip::Vertical || flip == Flip::Both; }

    // The rest describe the sprite as it looks after its flip.
    int32_t pivotHalfX() const
    {
        return flipsX() ? 2 * static_cast<int32_t>(width) - pivot.halfX : pivot.halfX;
    }
    int32_t pivotHalfY() const
    {
        return flipsY() ? 2 * static_cast<int32_t>(height) - pivot.halfY : pivot.halfY;
    }
    intptr_t columnStep() const { return flipsX() ? -1 : 1; }
    intptr_t rowStep() const { return flipsY() ? -stride : stride; }
    intptr_t offsetOf(int x, int y) const
    {
        return (flipsY() ? height - 1 - y : y) * stride + (flipsX() ? width - 1 - x : x);
    }
    uint8_t indexAt(int x, int y) const { return pixels[offsetOf(x, y)]; }
    uint8_t colorOf(uint8_t index) const { return colors ? colors[index] : index; }

    void plot(uint8_t &pixel, uint8_t index) const
    {
        if (!transparent.is(index))
            pixel = colorOf(index);
    }

    Bytes pixels;
    int width;
    int height;
    intptr_t stride;
    OptionalIndex transparent;
    Pivot pivot;
    Flip flip;
    Bytes colors;

private:
    template <class T>
    BasicSprite with(T BasicSprite::*member, T value) const
    {
        BasicSprite copy = *this;
        copy.*member = value;
        return copy;
    }
};

using Sprite = BasicSprite<const uint8_t *>;
/// A sprite whose pixels and color table are given as inFlash(array).
using FlashSprite = BasicSprite<Flash<uint8_t>>;

} // namespace spriteyard
