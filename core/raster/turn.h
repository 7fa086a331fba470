#pragma once

#include "core/raster/sampling.h"
#include "core/raster/scale.h"

// ---- Turning and tiling ----

namespace spriteyard {
namespace detail {

/// The fraction of a 16.16 coordinate, kept in the top bits so that passing a pixel's edge is a carry.
class Fraction {
public:
    Fraction(uint32_t start, uint32_t step) : m_value(start << 16), m_step(step << 16) {}

    /// 1 if the step passed an edge, else 0.
    intptr_t advance()
    {
        m_value += m_step;
        return m_value < m_step ? 1 : 0;
    }

private:
    uint32_t m_value;
    uint32_t m_step;
};

/// Draws `count` pixels of a row, all of which lie inside the sprite, starting at source (u, v).
template <class Bytes>
void drawTurnedRun(uint8_t *to, int count, const BasicSprite<Bytes> sprite, uint32_t u, uint32_t v,
                   int32_t du, int32_t dv)
{
    Fraction fractionU(u, static_cast<uint32_t>(du));
    Fraction fractionV(v, static_cast<uint32_t>(dv));
    const intptr_t columnStep = sprite.columnStep();
    const intptr_t rowStep = sprite.rowStep();
    const intptr_t wholeStep =
        static_cast<intptr_t>(du >> 16) * columnStep + static_cast<intptr_t>(dv >> 16) * rowStep;
    intptr_t offset = sprite.offsetOf(static_cast<int>(u >> 16), static_cast<int>(v >> 16));
    for (int x = 0; x < count; ++x) {
        const uint8_t index = sprite.pixels[offset];
        if (!sprite.transparent.is(index))
            to[x] = sprite.colorOf(index);
        offset += wholeStep + (-fractionU.advance() & columnStep) + (-fractionV.advance() & rowStep);
    }
}

/// A source coordinate that wraps around the sprite.
class Wrapping {
public:
    Wrapping(const SourceAxis &axis, int64_t start)
        : m_size(static_cast<uint32_t>(axis.size)),
          m_value(static_cast<uint32_t>(floorModulo(start, axis.size))),
          m_right(static_cast<uint32_t>(floorModulo(axis.right, axis.size))),
          m_down(static_cast<uint32_t>(floorModulo(axis.down, axis.size)))
    {
    }

    uint32_t value() const { return m_value; }
    int pixel() const { return static_cast<int>(m_value >> 16); }
    void stepRight() { add(m_right); }
    void stepDown() { add(m_down); }

private:
    void add(uint32_t step)
    {
        m_value += step;
        m_value = lesser(m_value, m_value - m_size);
    }

    uint32_t m_size;
    uint32_t m_value;
    uint32_t m_right;
    uint32_t m_down;
};

template <class Bytes>
void drawTiledRow(uint8_t *to, int count, const BasicSprite<Bytes> sprite, Wrapping u, Wrapping v)
{
    const Bytes source = sprite.pixels + sprite.offsetOf(0, 0);
    const intptr_t columnStep = sprite.columnStep();
    const intptr_t rowStep = sprite.rowStep();
    for (int x = 0; x < count; ++x, u.stepRight(), v.stepRight()) {
        const uint8_t index = source[v.pixel() * rowStep + u.pixel() * columnStep];
        if (!sprite.transparent.is(index))
            to[x] = sprite.colorOf(index);
    }
}

/// Draws the part of a turned sprite that lies in these columns and rows of the target.
template <class Bytes>
void drawTurnedArea(const Target &target, const BasicSprite<Bytes> &sprite, const Sampling &sampling,
                    Span columns, Span rows)
{
    if (columns.isEmpty() || rows.isEmpty())
        return;
    Runs runs(sampling.u(), sampling.v(), sampling.uAt(columns.first, rows.first),
              sampling.vAt(columns.first, rows.first));
    for (int y = rows.first; y < rows.end; ++y) {
        const Runs::Run run = runs.next(columns.size());
        if (!run.span.isEmpty()) {
            drawTurnedRun(target.row(y) + columns.first + run.span.first, run.span.size(), sprite, run.u,
                          run.v, sampling.u().right, sampling.v().right);
        }
    }
}

template <class Bytes>
void drawTiledArea(const Target &target, const BasicSprite<Bytes> &sprite, const Sampling &sampling,
                   Span columns, Span rows)
{
    if (columns.isEmpty())
        return;
    Wrapping u(sampling.u(), sampling.uAt(columns.first, rows.first));
    Wrapping v(sampling.v(), sampling.vAt(columns.first, rows.first));
    for (int y = rows.first; y < rows.end; ++y, u.stepDown(), v.stepDown())
        drawTiledRow(target.row(y) + columns.first, columns.size(), sprite, u, v);
}

/// Whether a sprite in this pose is drawn by the percent rule and not by sampling.
inline bool isUpright(const Target &target, const Pose &pose)
{
    return pose.angle == Angle() && target.aspect.isSquare();
}

} // namespace detail

/// Draws a sprite by sampling, at any angle: each target pixel shows the source pixel under its center.
template <class Bytes>
void drawTurned(const Target &target, const BasicSprite<Bytes> &sprite, const Pose &pose)
{
    if (sprite.isEmpty() || pose.scale.value() == 0)
        return;
    const detail::Sampling sampling(sprite, pose, target.aspect);
    detail::drawTurnedArea(target, sprite, sampling, sampling.columns(target), sampling.rows(target));
}

/// Draws a sprite as the editor's preview does: drawScaled at angle 0 on square pixels, else drawTurned.
template <class Bytes>
void drawSprite(const Target &target, const BasicSprite<Bytes> &sprite, const Pose &pose)
{
    if (detail::isUpright(target, pose))
        drawScaled(target, sprite, pose.at.x, pose.at.y, pose.scale);
    else
        drawTurned(target, sprite, pose);
}

/// Repeats a sprite of any size over the whole target. One copy has its pivot at the pose's position.
template <class Bytes>
void drawTiled(const Target &target, const BasicSprite<Bytes> &sprite, const Pose &pose)
{
    if (sprite.isEmpty() || pose.scale.value() == 0)
        return;
    const detail::Sampling sampling(sprite, pose, target.aspect);
    detail::drawTiledArea(target, sprite, sampling, detail::Span{0, target.width},
                          detail::Span{0, target.height});
}

} // namespace spriteyard
