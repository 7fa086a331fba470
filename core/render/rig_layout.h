#pragma once

#include "core/model/outputs.h"
#include "core/render/placement.h"

#include <QPolygonF>
#include <QTransform>

namespace yard {

/// Where a rig's parts and output points are in its rest pose, around the origin and with +y up.
class RigLayout {
public:
    RigLayout(const Document &document, const Rig &rig);

    const QList<RigOutput> &outputs() const { return m_outputs; }
    QPointF hingeOf(PartId part) const { return transformOf(part).map(QPointF()); }
    QPointF placeOf(Mount mount) const;
    /// An output point or the origin.
    Mount nearestMount(QPointF at) const;
    /// The box around a part's art, turned with it.
    QPolygonF outlineOf(PartId part) const;
    /// The front part that has a line within `radius`; else the smallest whose box holds the point.
    PartId partAt(QPointF at, double radius) const;

private:
    QTransform transformOf(PartId part) const;
    QRectF boxOf(const Part &part) const;

    const Document &m_document;
    const Rig &m_rig;
    QList<spriteyard::Pose> m_poses;
    /// With `at` where each has landed.
    QList<RigOutput> m_outputs;
};

} // namespace yard
