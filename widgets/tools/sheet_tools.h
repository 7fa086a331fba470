#pragma once

#include "widgets/tools/tool.h"

namespace yard {

/// Picks the cell that the preview shows.
class CellTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(CellTool)

public:
    using Tool::Tool;

    QString hint() const override
    {
        return tr("Click a cell to preview it. Arrow keys step through the cells.");
    }
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }
    void paint(QPainter &painter, const Viewport &view, const Inks &inks) const override;
    void press(const Pointer &pointer) override { pick(m_editor.sheet()->cellAt(pointer.pixel())); }
    void drag(const Pointer &pointer) override { press(pointer); }
    bool key(const QKeyEvent &event) override;

private:
    void pick(std::optional<Cell> cell);
};

/// Makes the index under the mouse the transparent one.
class TransparencyTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(TransparencyTool)

public:
    using Tool::Tool;

    QString hint() const override
    {
        return tr("Click the color that should be transparent. Right-click for none.");
    }
    void press(const Pointer &pointer) override;
};

} // namespace yard
