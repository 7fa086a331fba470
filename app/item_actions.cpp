#include "app/item_actions.h"

#include "core/edit/item_edits.h"
#include "widgets/panels/library_panel.h"

namespace yard {

ItemActions::ItemActions(Editor &editor, LibraryPanel &library, QAction *importAction) : ActionSet(editor)
{
    const Condition always = [] { return true; };
    const Condition hasItem = [this] { return m_editor.item() != nullptr; };

    QAction *newShape = add({tr("New &Shape"), "new_shape", "Ctrl+Shift+N"}, always, [this] {
        m_editor.apply(tr("New Shape"), withNewItem(m_editor.document(), {{}, "shape", Shape()}));
    });
    addSeparator();
    add({tr("&Rename"), {}, "F2"}, hasItem, [&library] { library.startRenaming(); });
    QAction *duplicate = add({tr("D&uplicate"), "copy", "Ctrl+Shift+D"}, hasItem, [this] {
        m_editor.apply(tr("Duplicate Item"), withDuplicate(m_editor.document(), m_editor.selection().item));
    });
    QAction *remove = add({tr("&Delete Item"), "delete", "Del"}, hasItem, [this] {
        m_editor.apply(tr("Delete Item"), withoutItem(m_editor.document(), m_editor.selection().item));
    });
    // Elsewhere the same key deletes points.
    remove->setShortcutContext(Qt::WidgetShortcut);
    addSeparator();
    addStep({tr("Move U&p"), {}, "Ctrl+PgUp"}, -1, true);
    addStep({tr("Move Do&wn"), {}, "Ctrl+PgDown"}, 1, true);
    library.list()->addActions(actions());
    library.addButtons({newShape, importAction, nullptr, duplicate, remove});

    addSeparator();
    addStep({tr("Pre&vious Item"), {}, "PgUp"}, -1, false);
    addStep({tr("&Next Item"), {}, "PgDown"}, 1, false);
}

void ItemActions::addStep(const ActionSpec &spec, int step, bool moves)
{
    const Condition hasNeighbor = [this, step] {
        return position() + step >= 0 && position() + step < m_editor.document().items.size();
    };
    add(spec, hasNeighbor, [this, step, moves] {
        const Document &document = m_editor.document();
        if (moves)
            m_editor.apply(tr("Reorder"),
                           withItemMoved(document, m_editor.selection().item, position() + step));
        else
            m_editor.select({document.items[position() + step].id});
    });
}

} // namespace yard
