#pragma once

#include "widgets/canvas/toolbox.h"
#include "widgets/common/binder.h"

namespace yard {

class TilePicker;

/// The sheets that the selected map can take tiles from, and what holds for the picked tiles.
class TilesPanel : public QWidget {
    Q_OBJECT

public:
    TilesPanel(Editor &editor, Toolbox &tools);

    /// Shows that sheet, and makes its first cell the stamp.
    void pickFrom(ItemId sheet);
    QSize sizeHint() const override { return {400, 140}; }

Q_SIGNALS:
    /// Also when they are the tiles that the stamp has already.
    void picked();

private:
    const Stamp &stamp() const { return m_tools.context().options.stamp; }
    /// Those of the map first, and then the others whose cells have its tiles' size.
    Choices<ItemId> sheetChoices() const;
    QLayout *createControls();
    void addSheet();
    void open(ArtRef tile);
    void refresh();

    Editor &m_editor;
    Toolbox &m_tools;
    TilePicker *m_picker;
    QComboBox *m_sheets;
    QCheckBox *m_solid;
    QComboBox *m_plays;
    QAction *m_edit;
    ItemId m_shown;
    Stamp m_followed;
};

} // namespace yard
