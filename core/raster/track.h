#pragma once

#include "core/raster/arithmetic.h"

// ---- Animation ----
// An exported scene's draw function reads its values from tracks of keys.

namespace spriteyard {

struct Key {
    int32_t frame;
    int32_t value;
    /// Whether the value holds until the next key, instead of moving toward it.
    bool stepped;
};

/// The value at a frame from `from.frame` up to, but not including, `to.frame`.
inline int32_t between(const Key &from, const Key &to, int32_t frame)
{
    const int64_t rise = from.stepped ? 0 : static_cast<int64_t>(to.value) - from.value;
    return static_cast<int32_t>(
        from.value + detail::roundDivide<int64_t>(rise * (frame - from.frame), to.frame - from.frame));
}

/// `keys` is an array, or inFlash() of one, with at least one key and in the order of their frames.
/// The first and last values hold before and after them.
template <class Keys>
int32_t valueAt(Keys keys, int32_t count, int32_t frame)
{
    int32_t next = 0;
    while (next < count && keys[next].frame <= frame)
        ++next;
    if (next == 0 || next == count)
        return keys[next == 0 ? 0 : count - 1].value;
    return between(keys[next - 1], keys[next], frame);
}

} // namespace spriteyard
