#include "core/model/sheet_guess.h"

#include "core/model/ruled_grid.h"

#include <algorithm>
#include <array>
#include <vector>

namespace yard {
namespace {

constexpr int smallestCell = 8;
constexpr QSize tankSheetSize(320, 200);
constexpr QSize tankCellSize(64, 40);

/// A picture seen along one axis.
struct Profile {
    explicit Profile(int size) : opaque(size_t(size)), joined(size_t(size)) {}

    /// For each column (or row), its opaque pixels, and those of them whose neighbor before is opaque too.
    std::vector<int> opaque;
    std::vector<int> joined;

    /// Whether cells of `size` cut next to no art. Sprites may touch here and there, as explosions do.
    bool hasGapsEvery(size_t size) const
    {
        qint64 cut = 0;
        qint64 fullest = 0;
        for (size_t start = 0; start < opaque.size(); start += size) {
            const auto first = opaque.begin() + qsizetype(start);
            cut += joined[start];
            fullest += *std::max_element(first, first + qsizetype(size));
        }
        return cut * 25 <= fullest;
    }

    /// Whether art is in at least two cells, with no empty cell before the last of them.
    bool isFilledEvery(size_t size) const
    {
        size_t filled = 0;
        for (size_t start = 0; start < opaque.size(); start += size) {
            const auto first = opaque.begin() + qsizetype(start);
            if (*std::max_element(first, first + qsizetype(size)) > 0 && start != size * filled++)
                return false;
        }
        return filled >= 2;
    }

    int cellSize() const
    {
        for (size_t size = smallestCell; size < opaque.size(); ++size) {
            if (opaque.size() % size == 0 && hasGapsEvery(size) && isFilledEvery(size))
                return int(size);
        }
        return int(opaque.size());
    }
};

std::pair<Profile, Profile> profilesOf(const Pixels &pixels, ColorIndex transparent)
{
    const size_t width = size_t(pixels.size().width());
    const QByteArray rows = pixels.rows();
    const auto isOpaque = [&](size_t x, size_t y) {
        return ColorIndex(rows[qsizetype(y * width + x)]) != transparent;
    };
    Profile across(pixels.size().width());
    Profile down(pixels.size().height());
    for (size_t y = 0; y < down.opaque.size(); ++y) {
        for (size_t x = 0; x < width; ++x) {
            if (!isOpaque(x, y))
                continue;
            ++across.opaque[x];
            ++down.opaque[y];
            across.joined[x] += x > 0 && isOpaque(x - 1, y) ? 1 : 0;
            down.joined[y] += y > 0 && isOpaque(x, y - 1) ? 1 : 0;
        }
    }
    return {across, down};
}

QSize stripCellSize(QSize size)
{
    const int side = std::min(size.width(), size.height());
    const int length = std::max(size.width(), size.height());
    return side >= smallestCell && length % side == 0 && length >= 3 * side ? QSize(side, side) : size;
}

} // namespace

std::optional<ColorIndex> guessTransparent(const Pixels &pixels)
{
    const QRect all = pixels.rect();
    const QByteArray border =
        pixels.rows({all.topLeft(), all.topRight()}) + pixels.rows({all.bottomLeft(), all.bottomRight()}) +
        pixels.rows({all.topLeft(), all.bottomLeft()}) + pixels.rows({all.topRight(), all.bottomRight()});
    const std::array corners{pixels.at(all.topLeft()), pixels.at(all.topRight()), pixels.at(all.bottomLeft()),
                             pixels.at(all.bottomRight())};
    for (const ColorIndex index : corners) {
        if (std::count(corners.begin(), corners.end(), index) < 3 ||
            border.count(char(index)) * 2 <= border.size())
            continue;
        // A picture of one color is a block, not an empty sprite.
        if (pixels.rows().count(char(index)) < qsizetype(all.width()) * all.height())
            return index;
    }
    return std::nullopt;
}

QSize guessCellSize(const Pixels &pixels, std::optional<ColorIndex> transparent)
{
    if (!transparent)
        return stripCellSize(pixels.size());
    const auto [across, down] = profilesOf(pixels, *transparent);
    if (pixels.size() == tankSheetSize && *transparent == 255 &&
        across.hasGapsEvery(size_t(tankCellSize.width())) && down.hasGapsEvery(size_t(tankCellSize.height())))
        return tankCellSize;
    const QSize found(across.cellSize(), down.cellSize());
    return found == pixels.size() ? stripCellSize(found) : found;
}

Sheet withGuesses(Sheet sheet, std::optional<ColorIndex> known)
{
    if (std::optional<Sheet> ruled = withRuledGrid(sheet)) {
        ruled->transparent = known ? known : guessTransparent(sheet.pixels.part(ruled->cellRect({})));
        return *ruled;
    }
    sheet.transparent = known ? known : guessTransparent(sheet.pixels);
    sheet.cellSize = guessCellSize(sheet.pixels, sheet.transparent);
    sheet.offset = {};
    sheet.spacing = {0, 0};
    return sheet;
}

} // namespace yard
