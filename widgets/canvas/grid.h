#pragma once

#include "widgets/canvas/viewport.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace yard {

inline constexpr int rulerThickness = 20;

/// Lines at every multiple of `step` within `bounds`, unless they would be too close to tell apart.
void paintGridLines(QPainter &painter, const Viewport &view, const QRectF &bounds, QSize step,
                    const QColor &color);

/// The grid and axes that shapes are drawn on.
void paintShapeGrid(QPainter &painter, const Viewport &view, const Inks &inks);

/// Above and to the left of the viewport's area.
void paintRulers(QPainter &painter, const Viewport &view, const QPalette &palette,
                 std::optional<QPointF> cursor);

} // namespace yard
