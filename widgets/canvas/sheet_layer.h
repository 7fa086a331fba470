#pragma once

#include "widgets/canvas/layer.h"

namespace yard {

class SheetLayer : public Layer {
public:
    using Layer::Layer;

    Viewport::Axes axes() const override { return Viewport::Axes::Picture; }
    QRectF bounds() const override { return m_editor.sheet()->pixels.rect(); }
    void paint(QPainter &painter, const Viewport &view, const Inks &inks) override;
};

} // namespace yard
