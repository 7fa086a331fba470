#include "core/simd/sprite_data.h"

#include <algorithm>
#include <array>

namespace spriteyard::simd {
namespace {

constexpr int largestBlockedSide = 2048;

enum class Outside { Transparent, Wrapped };

/// A value that no opaque pixel has after the color table.
OptionalIndex freeValue(const Sprite &sprite)
{
    std::array<bool, 256> used{};
    for (int y = 0; y < sprite.height; ++y) {
        for (int x = 0; x < sprite.width; ++x) {
            if (const uint8_t index = sprite.indexAt(x, y); !sprite.transparent.is(index))
                used[sprite.colorOf(index)] = true;
        }
    }
    return int(std::find(used.begin(), used.end(), false) - used.begin());
}

Blocks blocksOf(const SpriteData &data, Outside outside)
{
    constexpr int margin = Blocks::windowSide;
    const Sprite &sprite = data.sprite;
    const auto sourceOf = [outside](int position, int size) {
        if (outside == Outside::Wrapped)
            return int(detail::floorModulo(position, size));
        return position >= 0 && position < size ? position : -1;
    };
    std::vector<int> columns;
    for (int x = -margin; x < sprite.width + margin; ++x)
        columns.push_back(sourceOf(x, sprite.width));

    Blocks blocks;
    blocks.pitch = intptr_t(columns.size()) * Blocks::side;
    blocks.bytes.resize(size_t(blocks.pitch) * size_t(sprite.height + 2 * margin));
    uint8_t *to = blocks.bytes.data();
    for (int y = -margin; y < sprite.height + margin; ++y, to += blocks.pitch) {
        for (int inStrip = 0; inStrip < Blocks::side; ++inStrip) {
            const int row = sourceOf(y + inStrip, sprite.height);
            for (size_t x = 0; x < columns.size(); ++x)
                to[x * Blocks::side + size_t(inStrip)] =
                    row < 0 || columns[x] < 0 ? data.key : sprite.pixels[row * sprite.stride + columns[x]];
        }
    }
    return blocks;
}

std::shared_ptr<const SpriteData> prepare(const Sprite &sprite, Outside outside)
{
    auto data = std::make_shared<SpriteData>();
    if (sprite.isEmpty())
        return data;
    const OptionalIndex key = freeValue(sprite);
    data->key = key.index();
    data->rows.assign(size_t(sprite.width) * size_t(sprite.height) + SpriteData::slack, key.index());
    data->sprite = Sprite(data->rows.data(), sprite.width, sprite.height)
                       .withPivot(Pivot::inHalves(sprite.pivotHalfX(), sprite.pivotHalfY()));
    uint8_t *to = data->rows.data();
    for (int y = 0; y < sprite.height; ++y) {
        for (int x = 0; x < sprite.width; ++x, ++to) {
            sprite.plot(*to, sprite.indexAt(x, y));
            if (key.is(*to))
                data->sprite.transparent = key;
        }
    }
    if (std::max(sprite.width, sprite.height) <= largestBlockedSide &&
        (key.isSet() || outside == Outside::Wrapped))
        data->blocks = blocksOf(*data, outside);
    return data;
}

} // namespace

PreparedSprite::PreparedSprite(const Sprite &sprite) : data(prepare(sprite, Outside::Transparent)) {}

PreparedTile::PreparedTile(const Sprite &sprite) : data(prepare(sprite, Outside::Wrapped)) {}

} // namespace spriteyard::simd
