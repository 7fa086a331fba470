#pragma once

#include "core/raster/sampling.h"
#include "core/raster/scale.h"

// ---- Turning and tiling ----

namespace spriteyard {
namespace detail {

/// Draws `count` pixels of a row, all of which lie inside the sprite, starting at source (u, v).
template <bool Recolors, class Bytes>
void drawTurnedRun(uint8_t *to, int count, const BasicSprite<Bytes> sprite, uint32_t u, uint32_t v,
                   uint32_t du, uint32_t dv)
{
    if (sprite.flipsX()) {
        u = (static_cast<uint32_t>(sprite.width) << 16) - 1 - u;
        du = 0 - du;
    }
    const Bytes source = sprite.pixels + (sprite.flipsY() ? (sprite.height - 1) * sprite.stride : 0);
    const intptr_t rowStep = sprite.rowStep();
#if defined(__GNUC__) && __GNUC__ >= 8 && !defined(__OPTIMIZE_SIZE__)
#pragma GCC unroll 4
#endif
    for (uint8_t *const end = to + count; to != end; ++to, u += du, v += dv) {
        const uint8_t index =
            source[static_cast<intptr_t>(v >> 16) * rowStep + static_cast<intptr_t>(u >> 16)];
        if (!sprite.transparent.is(index))
            *to = Recolors ? sprite.colors[index] : index;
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
    for (int x = 0; x < count; ++x, u.stepRight(), v.stepRight())
        sprite.plot(to[x], source[v.pixel() * rowStep + u.pixel() * columnStep]);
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
    const uint32_t du = static_cast<uint32_t>(sampling.u().right);
    const uint32_t dv = static_cast<uint32_t>(sampling.v().right);
    for (int y = rows.first; y < rows.end; ++y) {
        const Runs::Run run = runs.next(columns.size());
        if (run.span.isEmpty())
            continue;
        uint8_t *const to = target.row(y) + columns.first + run.span.first;
        if (sprite.colors)
            drawTurnedRun<true>(to, run.span.size(), sprite, run.u, run.v, du, dv);
        else
            drawTurnedRun<false>(to, run.span.size(), sprite, run.u, run.v, du, dv);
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
