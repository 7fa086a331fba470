#pragma once

#include "core/edit/editor.h"
#include "widgets/preview/preview_model.h"

#include <QLabel>

namespace yard {

class SwatchGrid;

/// The selected item's palette: the left button picks a shape's line color, the right the preview's
/// background. Its actions() belong in a menu.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    PalettePanel(Editor &editor, PreviewModel &preview);

private:
    void refresh();
    void pickForeground(ColorIndex index);
    void stepForeground(int step);

    Editor &m_editor;
    PreviewModel &m_preview;
    SwatchGrid *m_grid;
    QLabel *m_caption;
};

} // namespace yard
