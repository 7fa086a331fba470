#pragma once

#include "core/simd/simd.h"

#include <vector>

namespace spriteyard::simd {

/// The pixels of a sprite, arranged so that any 4x4 block of them is 16 bytes in a row.
/// For each y there is a strip that holds rows y to y + 3, column after column.
struct Blocks {
    static constexpr int side = 4;
    /// The most blocks across or down that a kernel reads for one patch of the target.
    static constexpr int mostInWindow = 5;
    static constexpr int windowSide = side * mostInWindow;

    /// A block may start up to windowSide pixels outside the sprite, where it is transparent or wraps around.
    const uint8_t *topLeft() const { return bytes.data() + windowSide * (pitch + side); }

    std::vector<uint8_t> bytes;
    /// From one strip to the next.
    intptr_t pitch = 0;
};

struct SpriteData {
    /// A kernel may read this far past the last pixel.
    static constexpr int slack = 160;

    std::vector<uint8_t> rows;
    /// Over `rows`, without a flip or color table. It has a transparent index only if some pixel holds it.
    Sprite sprite{nullptr, 0, 0};
    /// The value of transparent pixels in the blocks.
    uint8_t key = 0;
    /// Empty if the sprite is huge, or if it needs a key and uses all 256 values.
    Blocks blocks;
};

} // namespace spriteyard::simd
