#pragma once

#include "core/edit/editor.h"

#include <QLabel>
#include <QSpinBox>

namespace yard {

/// A sheet's grid and transparent index.
class SheetInspector : public QWidget {
    Q_OBJECT

public:
    explicit SheetInspector(Editor &editor);

private:
    void followEditor();
    void applyCellSize();
    void applyTransparent(int index);
    void guess();

    Editor &m_editor;
    QLabel *m_size;
    QSpinBox *m_cellWidth;
    QSpinBox *m_cellHeight;
    QLabel *m_grid;
    QSpinBox *m_transparent;
    QLabel *m_cell;
    QLabel *m_leftOver;
};

} // namespace yard
