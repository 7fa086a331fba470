#pragma once

// Drawing that the canvas, the preview and the panels share.

#include "core/model/shape.h"
#include "widgets/common/theme.h"

#include <QImage>
#include <QPainter>

namespace yard {

/// A ring on `at`, and a badge with the text on the side away from `origin`.
void paintOutputMarker(QPainter &painter, QPointF at, QPointF origin, const QString &text, const Inks &inks);

QString outputLabel(Slot slot, const QString &name);
/// What shows through transparent pixels.
QBrush checkerboard(const Inks &inks);
QBrush checkerboard(int side, const QColor &first, const QColor &second);
std::pair<QColor, QColor> checkerColors(const Inks &inks);
/// For lines between cells, which must show on the checker.
QColor cellBorderColor(const Inks &inks);

/// Draws a picture with square, unfiltered pixels.
void paintPixels(QPainter &painter, const QRectF &where, const QImage &image);

/// Says what to do next, in the middle of an empty view.
void paintEmptyState(QPainter &painter, const QRect &area, const QString &text, const Inks &inks);

/// The same along the top of a canvas.
void paintAdvice(QPainter &painter, const QRectF &area, const QString &text, const Inks &inks);
/// A ring that shows which grid point a click would take.
void paintTargetRing(QPainter &painter, QPointF at, const QColor &color, double radius = 5);
/// A thin frame that shows on any colors.
void paintOutline(QPainter &painter, const QRectF &frame, const Inks &inks,
                  Qt::PenStyle style = Qt::SolidLine);

} // namespace yard
