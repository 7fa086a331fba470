#pragma once

#include "core/model/reach.h"

#include <QAbstractSlider>

namespace yard {

/// A dial whose value is an angle, 0 to 4095, clockwise from straight up. Shift snaps to 16ths of a turn.
class AngleDial : public QAbstractSlider {
    Q_OBJECT

public:
    AngleDial();
    /// Marks these angles on the rim.
    void setUnsafe(const AngleSet &angles);
    const AngleSet &unsafe() const { return m_unsafe; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    QPointF pointAt(int angle, double radius) const;

    AngleSet m_unsafe;
};

} // namespace yard
