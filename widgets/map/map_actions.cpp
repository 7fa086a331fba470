#include "widgets/map/map_actions.h"

#include "core/edit/map/map_edits.h"
#include "widgets/map/map_dialogs.h"
#include "widgets/map/marker_tool.h"

namespace yard {

MapActions::MapActions(Editor &editor, Toolbox &tools, QWidget *window) : ActionSet(editor), m_tools(tools)
{
    addStampActions();
    addSeparator();
    addSelecting();
    addSeparator();
    m_resize = add({tr("Resi&ze Map...")}, m_hasMap, [this, window] {
        if (const std::optional<Map> map = askResizedMap(*m_editor.map(), window)) {
            m_editor.apply(tr("Resize Map"), m_editor.withContent(*map));
            m_tools.context().refit();
        }
    });
    add({tr("&Crop to the Selection")}, m_hasTiles, [this] {
        Editor::State state =
            m_editor.withContent(withArea(*m_editor.map(), m_editor.selection().tiles.boundingRect()));
        state.selection.tiles = {};
        m_editor.apply(tr("Crop Map"), state);
        m_tools.context().refit();
    });
    m_buttons += addSwitch({tr("Show S&olid Tiles"), "solid", "Shift+S"}, &ToolOptions::showsSolidTiles);
    const auto showButtons = [this] {
        for (QAction *button : std::as_const(m_buttons))
            button->setVisible(m_hasMap());
    };
    connect(&editor, &Editor::changed, this, showButtons);
    connect(&tools, &Toolbox::optionsChanged, this, [this] { refresh(); });
    showButtons();
}

void MapActions::addStampActions()
{
    const auto stamp = [this]() -> const Stamp & { return m_tools.context().options.stamp; };
    const auto change = [=, this](const ActionSpec &spec, bool turns, const std::function<Stamp()> &changed) {
        const Condition applies = [=, this] {
            return m_editor.map() && !stamp().tiles.isEmpty() &&
                   (!turns || m_editor.map()->possibleFlips(flippedDiagonally) != 0);
        };
        return add(spec, applies, [this, changed] { m_tools.setOption(&ToolOptions::stamp, changed()); });
    };
    m_buttons = {
        change({tr("Flip the Stamp &Across"), "mirror_x", "X"}, false,
               [=] { return flippedStamp(stamp(), flippedAcross); }),
        change({tr("Flip the Stamp &Down"), "mirror_y", "Y"}, false,
               [=] { return flippedStamp(stamp(), flippedDown); }),
        change({tr("Turn the Stamp &Right"), "spin", "Z"}, true, [=] { return turnedStamp(stamp(), true); })};
    change({tr("Turn the Stamp Le&ft"), {}, "Shift+Z"}, true, [=] { return turnedStamp(stamp(), false); });
    m_buttons += addSwitch({tr("Rando&m Mode"), "random", "D"}, &ToolOptions::scatters);
}

QAction *MapActions::addSwitch(const ActionSpec &spec, bool ToolOptions::*option)
{
    QAction *action =
        newToggle(this, spec, false, [this, option](bool on) { m_tools.setOption(option, on); });
    action->setIconVisibleInMenu(false);
    return add(action, m_hasMap);
}

void MapActions::addSelecting()
{
    add({tr("&Select All Tiles"), {}, "Ctrl+A"}, m_hasMap,
        [this] { selectInMap(m_editor, m_editor.map()->rect()); });
    add({tr("Select &No Tiles"), {}, "Ctrl+Shift+A; Ctrl+D"}, m_hasTiles,
        [this] { selectInMap(m_editor, {}); });
    add({tr("Select the O&ther Tiles"), {}, "Ctrl+Shift+I"}, m_hasMap,
        [this] { selectInMap(m_editor, QRegion(m_editor.map()->rect()) - m_editor.selection().tiles); });
    add(
        {tr("D&elete the Selection"), "delete", "Del; Backspace"},
        [this] { return m_hasTiles() || m_editor.selection().marker >= 0; }, [this] { deleteSelected(); })
        ->setShortcutContext(Qt::WidgetShortcut);
}

void MapActions::deleteSelected()
{
    m_hasTiles() ? m_editor.apply(tr("Erase Tiles"), withoutSelectedTiles(m_editor))
                 : m_editor.apply(tr("Delete Marker"), withoutSelectedMarker(m_editor));
}

} // namespace yard
