#include "core/render/film.h"

#include "core/render/placement.h"

namespace yard {
namespace {

std::function<QImage(int)> camera(const Document &document, const Item &item,
                                  const std::function<Shot(int)> &shotAt)
{
    return [document, item, shotAt, renderer = std::make_shared<Renderer>()](int index) {
        return renderer->render(document, item, shotAt(index));
    };
}

} // namespace

Film filmOfFrames(const Document &document, const Item &item, const Shot &shot, int first, int last, int step)
{
    const Scene *scene = item.scene();
    return {(last - first) / step + 1, std::max((scene ? scene->rate : 600) / step, 1),
            !scene || scene->loops, camera(document, item, [shot, first, step](int index) {
                Shot later = shot;
                later.frame = first + index * step;
                return later;
            })};
}

Film filmOfSpin(const Document &document, const Item &item, Shot shot, int count)
{
    if (!shot.size.isValid())
        shot.size = sizeToTurn(document, item, shot);
    return {.count = count, .picture = camera(document, item, [shot, count](int index) {
                                Shot turned = shot;
                                turned.angle = shot.angle + Angle(index * 4096 / count);
                                return turned;
                            })};
}

} // namespace yard
