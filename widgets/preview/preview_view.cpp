#include "widgets/preview/preview_view.h"

#include "widgets/style/painting.h"

#include <QWheelEvent>
#include <QtMath>

namespace yard {

PreviewView::PreviewView(const Editor &editor, PreviewModel &model) : m_editor(editor), m_model(model)
{
    setAccessibleName(tr("Preview"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 110);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&editor, &Editor::changed, this, &PreviewView::refresh);
    connect(&model, &PreviewModel::changed, this, &PreviewView::refresh);
}

Shot PreviewView::shot() const
{
    const PreviewSettings &settings = m_model.settings();
    Shot shot{QSize(qCeil(width() / pixelSide()), qCeil(height() / pixelSide()))};
    shot.angle = settings.angle;
    shot.scale = settings.scale;
    shot.background = settings.background;
    shot.cell = m_editor.selection().cell;
    shot.tile = settings.tile;
    return shot;
}

QImage PreviewView::picture()
{
    return m_editor.item() ? m_renderer.render(m_editor.document(), *m_editor.item(), shot()) : QImage();
}

QList<LandedPoint> PreviewView::outputPoints() const
{
    return m_editor.item()
               ? landedPoints(*m_editor.item(), m_model.settings().angle, m_model.settings().scale)
               : QList<LandedPoint>();
}

void PreviewView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Inks inks(palette());
    const QImage image = picture();
    if (image.isNull()) {
        painter.fillRect(rect(), inks.paper);
        return paintEmptyState(painter, rect(), tr("The pixels that your game will draw appear here."), inks);
    }
    paintPixels(painter, QRectF(QPointF(), QSizeF(image.size()) * pixelSide()), image);
    if (!m_model.settings().markers)
        return;
    const QPointF origin = QPointF(shot().origin()) + QPointF(0.5, 0.5);
    for (const LandedPoint &point : outputPoints())
        paintOutputMarker(painter, (origin + QPointF(point.offset.x(), -point.offset.y())) * pixelSide(),
                          origin * pixelSide(), point.slot, {}, inks);
}

void PreviewView::wheelEvent(QWheelEvent *event)
{
    const int scale = m_model.settings().scale.value();
    const double change = scale * (std::pow(1.1, event->angleDelta().y() / 120.0) - 1);
    const int step = change > 0 ? qCeil(change) : qFloor(change);
    m_model.set(&PreviewSettings::scale,
                Percent(std::clamp(scale + step, PreviewSettings::leastScale, PreviewSettings::mostScale)));
}

void PreviewView::refresh()
{
    // The picture must not jump while the user is dragging.
    if (m_model.settings().magnification != 0)
        m_magnification = m_model.settings().magnification;
    else if (m_editor.item() && !m_editor.hasDraft())
        m_magnification = fittingMagnification();
    update();
}

int PreviewView::fittingMagnification() const
{
    constexpr int markerRoom = 32;
    const double across = 2 * turningRadius(*m_editor.item()) + 2;
    return std::clamp(int((std::min(width(), height()) - (m_editor.sheet() ? 0 : markerRoom)) / across), 1,
                      m_editor.sheet() ? 8 : 5);
}

double PreviewView::pixelSide() const
{
    return std::max(std::floor(m_magnification * devicePixelRatio()), 1.0) / devicePixelRatio();
}

} // namespace yard
