#include "widgets/canvas/viewport.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace yard {
namespace {

constexpr std::array<double, 21> zoomLevels{
    1 / 32.0, 1 / 16.0, 1 / 8.0, 1 / 4.0, 1 / 2.0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 20, 24, 32, 48, 64};
constexpr double closestFit = 24;

} // namespace

double Viewport::zoom() const
{
    return m_level < 1 ? m_level : std::floor(m_level * m_deviceRatio) / m_deviceRatio;
}

QPointF Viewport::toWidget(QPointF point) const
{
    return origin() + QPointF(point.x(), point.y() * ySign()) * zoom();
}

QRectF Viewport::toWidget(const QRectF &rect) const
{
    return QRectF(toWidget(rect.topLeft()), toWidget(rect.bottomRight())).normalized();
}

QPointF Viewport::toDocument(QPointF point) const
{
    const QPointF scaled = (point - origin()) / zoom();
    return {scaled.x(), scaled.y() * ySign()};
}

QRectF Viewport::visible() const
{
    return QRectF(toDocument(m_area.topLeft()), toDocument(m_area.bottomRight())).normalized();
}

void Viewport::setArea(const QRectF &area, double deviceRatio)
{
    m_origin += area.center() - m_area.center();
    m_area = area;
    m_deviceRatio = std::max(deviceRatio, 1.0);
}

void Viewport::fit(const QRectF &bounds, Axes axes)
{
    constexpr double margin = 12;
    m_axes = axes;
    const double most = std::min({(m_area.width() - margin) / bounds.width(),
                                  (m_area.height() - margin) / bounds.height(), closestFit});
    m_level = *(std::upper_bound(zoomLevels.begin() + 1, zoomLevels.end(), most) - 1);
    pan(m_area.center() - toWidget(bounds.center()));
}

void Viewport::setLevel(double level, QPointF anchor)
{
    const double before = zoom();
    m_level = level;
    m_origin = anchor + (m_origin - anchor) * zoom() / before;
}

void Viewport::stepLevel(int steps, QPointF anchor)
{
    const int current =
        int(std::lower_bound(zoomLevels.begin(), zoomLevels.end(), m_level) - zoomLevels.begin());
    setLevel(zoomLevels[size_t(std::clamp(current + steps, 0, int(zoomLevels.size()) - 1))], anchor);
}

QPointF Viewport::origin() const
{
    return QPointF((m_origin * m_deviceRatio).toPoint()) / m_deviceRatio;
}

} // namespace yard
