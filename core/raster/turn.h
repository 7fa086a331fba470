#pragma once

#include "core/raster/lane_runs.h"
#include "core/raster/runs.h"
#include "core/raster/scale.h"
#include "core/raster/small_turn.h"

// ---- Turning ----

namespace spriteyard {
namespace detail {

/// Draws the part of a turned sprite that lies in these columns and rows of the target.
template <class AnyTarget, class Bytes, class Packing>
void drawTurnedArea(const AnyTarget &target, const BasicSprite<Bytes, Packing> &sprite,
                    const Sampling &sampling, Span columns, Span rows)
{
    if (columns.isEmpty() || rows.isEmpty())
        return;
    Runs runs(sampling.u(), sampling.v(), sampling.uAt(columns.first, rows.first),
              sampling.vAt(columns.first, rows.first));
    const Painter<AnyTarget, Bytes, Packing> painter(target, sprite);
    const LaneRuns<typename AnyTarget::Cursor, BasicSprite<Bytes, Packing>, false> lanes(
        sprite, walkFrom(sprite, sampling, 0, 0));
    for (int y = rows.first; y < rows.end; ++y) {
        const Runs::Run run = runs.next(columns.size());
        if (run.span.isEmpty())
            continue;
        const typename AnyTarget::Cursor cursor = target.cursorAt(columns.first + run.span.first, y);
        const StraightWalk walk = walkFrom(sprite, sampling, run.u, run.v);
        if (!lanes.draw(cursor, run.span.size(), walk))
            paintRun(cursor, run.span.size(), painter, walk);
    }
}

/// Whether a sprite in this pose is drawn by the percent rule and not by sampling.
inline bool isUpright(PixelAspect aspect, const Pose &pose)
{
    return pose.angle == Angle() && aspect.isSquare();
}

} // namespace detail

/// Draws a sprite by sampling, at any angle: each target pixel shows the source pixel under its center.
template <class Bytes, class Packing, class AnyTarget = Target>
void drawTurned(const AnyTarget &target, const BasicSprite<Bytes, Packing> &sprite, const Pose &pose)
{
    using namespace detail;
    if (sprite.isEmpty() || pose.scale.value() == 0)
        return;
    if (isSmallProcessor) {
        SmallTurn<AnyTarget, Bytes, Packing>(target, sprite, pose).draw(target, pose, sprite.flip);
        return;
    }
    const Sampling sampling(sprite, pose, target.pixelAspect());
    drawTurnedArea(target, sprite, sampling, turnedColumns(sampling, target.columns()),
                   turnedRows(sampling, target.rows()));
}

/// Draws a sprite as the editor's preview does: drawScaled at angle 0 on square pixels, else drawTurned.
template <class Bytes, class Packing, class AnyTarget = Target>
void drawSprite(const AnyTarget &target, const BasicSprite<Bytes, Packing> &sprite, const Pose &pose)
{
    if (detail::isUpright(target.pixelAspect(), pose))
        drawScaled(target, sprite, pose.at.x, pose.at.y, pose.scale);
    else
        drawTurned(target, sprite, pose);
}

} // namespace spriteyard
