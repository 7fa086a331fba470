#pragma once

#include "widgets/canvas/item_view.h"
#include "widgets/tools/tool_options.h"

namespace yard {

class SheetView : public ItemView {
public:
    SheetView(const Editor &editor, const ToolOptions &options) : ItemView(editor), m_options(options) {}
    Viewport::Axes axes() const override { return Viewport::Axes::Picture; }
    QRectF bounds() const override { return m_editor.sheet()->pixels.rect(); }
    void paint(QPainter &painter, const Viewport &view, const Inks &inks) override;

private:
    /// The visible part of `area`, moved by `offset`.
    void paintArea(QPainter &painter, const Viewport &view, QRect area, QPoint offset) const;
    void paintGrid(QPainter &painter, const Viewport &view, const Inks &inks) const;
    void paintMarks(QPainter &painter, const Viewport &view, const Inks &inks) const;

    const ToolOptions &m_options;
};

} // namespace yard
