#pragma once

#include "core/raster/sprite.h"

// ---- Scaling by percent ----

namespace spriteyard {
namespace detail {

/// One axis of an upright sprite: the target pixels that it covers, and which source pixel each one shows.
/// Drawing each source pixel percent / 100 times, with the remainders carried, makes the sprite's
/// target pixel t show source pixel (100 * t + 99) / percent.
class Stretch {
public:
    /// `percent` is positive.
    Stretch(int32_t position, int32_t pivotHalves, int sourceSize, int32_t percent, int targetSize)
        : m_percent(percent), m_wholeStep(static_cast<int>(100 / percent)), m_partStep(100 % percent)
    {
        const int64_t start = position - floorDivide(static_cast<int64_t>(pivotHalves) * percent, 200);
        m_span = visiblePart(start, start + static_cast<int64_t>(sourceSize) * percent / 100, targetSize);
        if (!m_span.isEmpty()) {
            const int64_t hundredths = (m_span.first - start) * 100 + 99;
            m_source = static_cast<unsigned>(hundredths / percent);
            m_remainder = static_cast<int32_t>(hundredths % percent);
        }
    }

    Span span() const { return m_span; }

    /// The source pixel for the current target pixel, which starts as the span's first.
    int source() const { return static_cast<int>(m_source); }

    /// How far into that source pixel it is, from 0 up to the percent. A target pixel adds 100.
    int32_t remainder() const { return m_remainder; }

    void advance()
    {
        m_remainder += m_partStep;
        const bool carry = m_remainder >= m_percent;
        m_remainder -= carry ? m_percent : 0;
        m_source += static_cast<unsigned>(m_wholeStep + (carry ? 1 : 0));
    }

    /// Moves past the target pixels that show the current source pixel, `most` at most, and counts them.
    int skipRepeats(int most)
    {
        if (m_percent <= 100) {
            advance();
            return 1;
        }
        const int32_t count = (m_percent - m_remainder + 99) / 100;
        m_remainder += 100 * count - m_percent;
        ++m_source;
        return static_cast<int>(lesser<int32_t>(count, most));
    }

private:
    int32_t m_percent;
    int m_wholeStep;
    int32_t m_partStep;
    Span m_span = Span();
    unsigned m_source = 0;
    int32_t m_remainder = 0;
};

/// Draws one source row on `repeats` target rows: each opaque run is stretched once, then copied down.
template <class Bytes>
void drawStretchedRow(uint8_t *row, intptr_t stride, int repeats, const BasicSprite<Bytes> sprite,
                      int sourceY, Stretch columns)
{
    const Bytes source = sprite.pixels + sprite.offsetOf(0, sourceY);
    const intptr_t direction = sprite.columnStep();
    const int end = columns.span().end;
    for (int x = columns.span().first; x < end;) {
        for (; x < end && sprite.transparent.is(source[columns.source() * direction]); ++x)
            columns.advance();
        const int first = x;
        for (; x < end; ++x, columns.advance()) {
            const uint8_t index = source[columns.source() * direction];
            if (sprite.transparent.is(index))
                break;
            row[x] = sprite.colorOf(index);
        }
        for (int copy = 1; copy < repeats && x > first; ++copy)
            copyBytes(row + copy * stride + first, row + first, x - first);
    }
}

} // namespace detail

/// Draws a sprite upright, with its pivot at (x, y), as if the target's pixels were square.
template <class Bytes>
void drawScaled(const Target &target, const BasicSprite<Bytes> &sprite, int32_t x, int32_t y,
                Percent scale = Percent())
{
    if (scale.value() == 0)
        return;
    const detail::Stretch columns(x, sprite.pivotHalfX(), sprite.width, scale.value(), target.width);
    detail::Stretch rows(y, sprite.pivotHalfY(), sprite.height, scale.value(), target.height);
    if (columns.span().isEmpty())
        return;
    for (int row = rows.span().first; row < rows.span().end;) {
        const int sourceY = rows.source();
        const int repeats = rows.skipRepeats(rows.span().end - row);
        detail::drawStretchedRow(target.row(row), target.stride, repeats, sprite, sourceY, columns);
        row += repeats;
    }
}

} // namespace spriteyard
