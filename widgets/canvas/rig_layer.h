#pragma once

#include "core/render/renderer.h"
#include "widgets/canvas/layer.h"

namespace yard {

class RigLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(RigLayer)

public:
    using Layer::Layer;
    Viewport::Axes axes() const override { return Viewport::Axes::Shape; }
    QRectF bounds() const override;
    void paint(QPainter &painter, const Viewport &view, const Inks &inks) override;

private:
    Renderer m_renderer;
};

} // namespace yard
