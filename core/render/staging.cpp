#include "core/render/staging.h"

#include "core/model/geometry.h"
#include "core/render/rig_layout.h"

#include <QPolygon>

namespace yard {
namespace {

/// Around the origin, with +y down.
QRectF boxOf(const Document &document, const Cast &cast, int frame)
{
    if (const Sheet *sheet = cast.sheet())
        return {-QPointF(sheet->pivotOf(cast.cell(frame))) / 2, sheet->cellSize};
    QRectF box;
    if (const Rig *rig = cast.rig()) {
        const RigLayout layout(document, *rig);
        for (const Part &part : rig->parts)
            box |= layout.outlineOf(part.id).boundingRect();
    } else {
        box = boundsWithOrigin(cast.item() ? cast.item()->shape()->points
                                           : textPoints(cast.layer().text, {}, 1, cast.layer().align));
    }
    return QTransform(1, 0, 0, -1, 0, 1).mapRect(box);
}

} // namespace

Shot shotOf(const Cast &cast, int frame)
{
    const spriteyard::Pose pose = cast.pose(frame);
    Shot shot{.at = QPoint(pose.at.x, pose.at.y),
              .angle = pose.angle,
              .scale = pose.scale,
              .cell = cast.cell(frame),
              .variant = cast.number(Property::Kind::Variant, frame),
              .tile = cast.layer().role == Layer::Role::Floor,
              .frame = frame};
    if (!cast.rig())
        shot.color = cast.layer().color;
    for (const Part &part : cast.rig() ? cast.rig()->parts : QList<Part>())
        shot.partAngles.insert(part.id, Angle(cast.number({Property::Kind::PartAngle, part.id}, frame)));
    return shot;
}

QPolygonF outlineOf(const Document &document, const Cast &cast, int frame)
{
    if (cast.layer().role == Layer::Role::Wall) {
        const spriteyard::Wall wall = wallOf(cast, frame);
        return QPolygonF(QPolygon({{wall.x1, wall.top1},
                                   {wall.x2, wall.top2},
                                   {wall.x2, wall.bottom2},
                                   {wall.x1, wall.bottom1}}))
            .translated(0.5, 0.5);
    }
    if (cast.layer().role < Layer::Role::Actor || cast.isMissing())
        return {};
    const spriteyard::Pose pose = cast.pose(frame);
    const double scale = pose.scale.value() / 100.0;
    return QTransform::fromTranslate(pose.at.x, pose.at.y)
        .rotate(degreesOf(pose.angle.units()))
        .scale(scale, scale)
        .map(QPolygonF(boxOf(document, cast, frame)));
}

LayerId layerAt(const Document &document, const Scene &scene, int frame, QPointF at)
{
    for (auto layer = scene.layers.rbegin(); layer != scene.layers.rend(); ++layer) {
        const Cast cast(document, *layer);
        if (cast.number(Property::Kind::Visible, frame) != 0 &&
            outlineOf(document, cast, frame).containsPoint(at, Qt::OddEvenFill))
            return layer->id;
    }
    return {};
}

spriteyard::Wall wallOf(const Cast &cast, int frame)
{
    const QPoint at = cast.value(Property::Kind::Position, frame);
    const auto &[one, other] = cast.layer().sides;
    return {at.x() + one.x,   at.y() + one.top,   at.y() + one.bottom,
            at.x() + other.x, at.y() + other.top, at.y() + other.bottom};
}

} // namespace yard
