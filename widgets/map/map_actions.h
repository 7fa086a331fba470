#pragma once

#include "widgets/canvas/toolbox.h"
#include "widgets/common/action_set.h"

namespace yard {

/// What can be done to the stamp, the selection and the map as a whole.
class MapActions : public ActionSet {
    Q_DECLARE_TR_FUNCTIONS(MapActions)

public:
    MapActions(Editor &editor, Toolbox &tools, QWidget *window);

    /// They are visible while a map is selected.
    QList<QAction *> toolBarActions() const { return m_buttons; }
    QAction *resizeAction() const { return m_resize; }

private:
    void addStampActions();
    QAction *addSwitch(const ActionSpec &spec, bool ToolOptions::*option);
    void addSelecting();
    void deleteSelected();

    Toolbox &m_tools;
    const Condition m_hasMap = [this] { return m_editor.map() != nullptr; };
    const Condition m_hasTiles = [this] { return !m_editor.selection().tiles.isEmpty(); };
    QList<QAction *> m_buttons;
    QAction *m_resize = nullptr;
};

} // namespace yard
