#include "app/rig_actions.h"

#include "core/edit/rig_edits.h"
#include "widgets/panels/art_picker.h"

#include <Qt>

namespace yard {

RigActions::RigActions(Editor &editor, QWidget *window) : ActionSet(editor)
{
    const Condition hasPart = [this] { return m_editor.part() != nullptr; };
    auto *items = new QMenu(tr("&Add Part"), window);
    offerItems(*items, editor, {Kind::Shape, Kind::Sheet}, [this](ItemId item) {
        m_editor.apply(tr("Add Part"), withPartAdded(m_editor, {item},
                                                     freeMount(m_editor.document(), *m_editor.rig(),
                                                               m_editor.selection().part)));
    });
    add(items->menuAction(), [this] { return m_editor.rig() != nullptr; });
    add(
        {tr("&Edit the Part's Item")}, [this] { return m_editor.part() && m_editor.part()->art.item; },
        [this] {
            m_editor.select({m_editor.part()->art.item, {}, m_editor.part()->art.cell});
        });
    for (const int step : {1, -1}) {
        const auto place = [this] { return m_editor.rig()->indexOf(m_editor.selection().part); };
        add(
            {step > 0 ? tr("Bring &Forward") : tr("Send &Backward"), {}, step > 0 ? "Ctrl+]" : "Ctrl+["},
            [=, this] {
                return hasPart() && place() + step >= 0 && place() + step < m_editor.rig()->parts.size();
            },
            [=, this] {
                Rig rig = *m_editor.rig();
                rig.parts.move(place(), place() + step);
                m_editor.apply(tr("Change Draw Order"), m_editor.withContent(rig));
            });
    }
    add({tr("&Delete Part"), "delete", "Del; Backspace"}, hasPart, [this] {
        m_editor.apply(tr("Delete Part"),
                       m_editor.withContent(withoutPart(*m_editor.rig(), m_editor.selection().part)));
    })->setShortcutContext(Qt::WidgetShortcut);
}

} // namespace yard
