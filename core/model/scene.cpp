#include "core/model/scene.h"

#include "core/raster/track.h"

namespace yard {

QPoint valueIn(const Track &track, int frame)
{
    const auto next = track.upperBound(frame);
    if (next == track.begin() || next == track.end())
        return next == track.begin() ? track.first().value : track.last().value;
    const auto last = std::prev(next);
    const auto axis = [&](int from, int to) {
        return spriteyard::between({last.key(), from, last->stepped}, {next.key(), to, false}, frame);
    };
    return {axis(last->value.x(), next->value.x()), axis(last->value.y(), next->value.y())};
}

} // namespace yard
