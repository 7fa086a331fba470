#include "widgets/preview/preview_model.h"

#include <cmath>

namespace yard {

PreviewModel::PreviewModel()
{
    m_timer.setInterval(16);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &PreviewModel::advance);
}

void PreviewModel::setSettings(const PreviewSettings &settings)
{
    if (settings == m_settings)
        return;
    const bool stops = m_settings.playing && !settings.playing;
    m_settings = settings;
    m_settings.frame = stops ? 0 : settings.frame;
    if (!settings.spinning && !settings.zooming && !settings.playing) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_timer.start();
        m_clock.start();
    }
    Q_EMIT changed();
}

void PreviewModel::resetPose()
{
    PreviewSettings settings = m_settings;
    settings.angle = {};
    settings.scale = {};
    settings.frame = 0;
    settings.spinning = settings.zooming = settings.playing = false;
    setSettings(settings);
}

void PreviewModel::advance()
{
    constexpr double unitsInSecond = 768;
    constexpr double doublingsInSecond = 1.25;
    constexpr double smallest = 10;

    const double seconds = std::min(double(m_clock.restart()) / 1000, 0.1);
    PreviewSettings next = m_settings;
    if (next.spinning)
        next.angle = next.angle + Angle(qRound(seconds * unitsInSecond));
    next.frame += next.playing ? 1 : 0;
    if (next.zooming) {
        if (qRound(m_exactScale) != next.scale.value())
            m_exactScale = next.scale.value();
        m_growing = m_exactScale <= smallest || (m_growing && m_exactScale < m_largestZoom);
        m_exactScale *= std::exp2(seconds * (m_growing ? doublingsInSecond : -doublingsInSecond));
        next.scale = Percent(qRound(m_exactScale));
    }
    setSettings(next);
}

} // namespace yard
