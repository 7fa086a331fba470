#include "app/window/item_actions.h"

#include "core/edit/item_edits.h"
#include "core/model/references.h"
#include "widgets/canvas/kind_editor.h"
#include "widgets/common/typing.h"
#include "widgets/panels/library_panel.h"

namespace yard {

ItemActions::ItemActions(Editor &editor, const KindEditors &kinds, LibraryPanel &library,
                         QAction *importAction, Banner &banner)
    : ActionSet(editor)
{
    const Condition hasItem = [this] { return m_editor.item() != nullptr; };

    const QList<QAction *> buttons = addMakers(kinds, library);
    addSeparator();
    add({tr("&Rename"), {}, "F2"}, hasItem, [&library] { library.startRenaming(); });
    add({tr("D&uplicate"), "copy", "Ctrl+Shift+J"}, hasItem, [this] {
        m_editor.apply(tr("Duplicate Item"), withDuplicate(m_editor.document(), m_editor.selection().item));
    });
    QAction *remove =
        add({tr("&Delete Item"), "delete", "Del"}, hasItem, [this, &banner] { removeItem(banner); });
    // Elsewhere the same key deletes points.
    remove->setShortcutContext(Qt::WidgetShortcut);
    addSeparator();
    addStep({tr("Move U&p"), {}, "Ctrl+PgUp"}, -1, true);
    addStep({tr("Move Do&wn"), {}, "Ctrl+PgDown"}, 1, true);
    library.list()->addActions(actions());
    library.addButtons(buttons + QList<QAction *>{importAction, nullptr, remove});

    addSeparator();
    addStep({tr("Pre&vious Item"), {}, "PgUp"}, -1, false);
    addStep({tr("&Next Item"), {}, "PgDown"}, 1, false);
}

QList<QAction *> ItemActions::addMakers(const KindEditors &kinds, LibraryPanel &library)
{
    QList<ItemMaker> makers;
    for (const auto &kind : kinds)
        makers += kind->makers();
    // Those that start from nothing come first.
    std::stable_partition(makers.begin(), makers.end(),
                          [](const ItemMaker &maker) { return !maker.suitsSelection; });
    const Condition always = [] { return true; };
    QList<QAction *> buttons;
    for (const ItemMaker &maker : std::as_const(makers)) {
        QAction *action = add(maker.spec, maker.suitsSelection ? maker.suitsSelection : always,
                              [this, maker, &library] { make(maker, library); });
        if (maker.button == ItemMaker::Button::InLibrary)
            buttons.append(action);
    }
    return buttons;
}

void ItemActions::make(const ItemMaker &maker, LibraryPanel &library)
{
    finishTyping(*library.window());
    const qsizetype before = m_editor.document().items.size();
    maker.make();
    // One that is made from another item is named after that, and a glyph after its character.
    if (!maker.suitsSelection && m_editor.document().items.size() > before && !m_editor.item()->glyph)
        library.offerName();
}

void ItemActions::removeItem(Banner &banner)
{
    const Document &document = m_editor.document();
    QStringList warnings;
    for (const ItemId user : usersOf(document, m_editor.selection().item))
        warnings.append(tr("%1 used %2, and now lacks it. Undo brings it back.")
                            .arg(document.item(user)->name, m_editor.item()->name));
    banner.say(Banner::Tone::Warning, warnings);
    m_editor.apply(tr("Delete Item"), withoutItem(document, m_editor.selection().item));
    // After the next step, or Undo, the warning is no longer true.
    banner.withdrawOn(&m_editor.history(), &QUndoStack::indexChanged);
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
