#include "widgets/canvas/picture_canvas.h"

#include "widgets/common/painting.h"

namespace yard {

Guides themed(Guides guides, const Inks &inks)
{
    const auto settle = [](QColor &color, const QColor &usual) { color = color.isValid() ? color : usual; };
    settle(guides.firstChecker, checkerColors(inks).first);
    settle(guides.secondChecker, checkerColors(inks).second);
    settle(guides.cellBorderColor, cellBorderColor(inks));
    return guides;
}

QBrush checkerBrush(const Guides &guides, const Viewport &view)
{
    if (!guides.showsChecker)
        return guides.firstChecker;
    QBrush brush = checkerboard(guides.checkerSide, guides.firstChecker, guides.secondChecker);
    // Squares of less than two screen pixels would only shimmer.
    const double scale = guides.checkerZooms ? std::max(view.zoom(), 2.0 / guides.checkerSide) : 1;
    const QPointF corner = view.toWidget(QPointF());
    brush.setTransform(QTransform::fromTranslate(corner.x(), corner.y()).scale(scale, scale));
    return brush;
}

void paintSampled(QPainter &painter, const Viewport &view, QRect area, QPoint offset,
                  const std::function<QImage(QRect, int)> &sample)
{
    const int step = std::max(int(1 / (view.zoom() * painter.device()->devicePixelRatio())), 1);
    const QRectF shown = painter.hasClipping() ? view.toDocument(painter.clipBoundingRect()) : view.visible();
    const QRect visible = shown.toAlignedRect().translated(-offset);
    // Starting on a multiple of the step samples the same pixels wherever the view is.
    area &= QRect(QPoint(visible.x() / step, visible.y() / step) * step,
                  visible.bottomRight() + QPoint(step, step));
    if (area.isEmpty())
        return;
    const QImage image = sample(area, step);
    paintPixels(painter, view.toWidget(QRectF(area.topLeft() + offset, image.size() * step)), image);
}

void PictureCanvas::paint(QPainter &painter, const Viewport &view, const Inks &inks, const Look &look,
                          QRect changed, const std::function<void(QPainter &)> &repaint)
{
    const double ratio = painter.device()->devicePixelRatio();
    const std::tuple now(view.area(), view.toWidget(QRectF(QPointF(), look.size)), ratio, inks.paper.rgb(),
                         look);
    if (std::exchange(m_paintedFor, now) != now) {
        m_canvas = QImage((QSizeF(view.area().right(), view.area().bottom()) * ratio).toSize(),
                          QImage::Format_RGB32);
        m_canvas.setDevicePixelRatio(ratio);
        m_canvas.fill(inks.paper);
        changed = {QPoint(), look.size};
    }
    if (!changed.isEmpty()) {
        QPainter own(&m_canvas);
        // When zoomed out, one pixel of the picture may stand for its neighbors too.
        const QRectF stale = view.toWidget(QRectF(changed)).adjusted(-2, -2, 2, 2);
        own.setClipRect(stale & view.toWidget(QRectF(QPointF(), look.size)) & view.area());
        own.fillRect(own.clipBoundingRect(), checkerBrush(themed(look.guides, inks), view));
        repaint(own);
    }
    painter.drawImage(QPoint(), m_canvas);
}

} // namespace yard
