#include "widgets/map/marker_tool.h"

#include "core/model/geometry.h"

namespace yard {

Editor::State withoutSelectedMarker(const Editor &editor)
{
    Map map = *editor.map();
    map.markers.removeAt(editor.selection().marker);
    Editor::State state = editor.withContent(map);
    state.selection.marker = -1;
    return state;
}

QString MarkerTool::hint() const
{
    return tr("Click to add a marker, or drag one. Ctrl leaves the half-tile grid. Right-click removes.");
}

int MarkerTool::markerAt(const Pointer &pointer) const
{
    const QList<Marker> &markers = map().markers;
    const auto distance = [&](const Marker &marker) { return lengthOf(marker.at - pointer.at); };
    const auto nearest = std::ranges::min_element(markers, {}, distance);
    return nearest != markers.end() && distance(*nearest) <= 1.5 * pointer.pickRadius
               ? int(nearest - markers.begin())
               : -1;
}

void MarkerTool::press(const Pointer &pointer)
{
    m_pressed = pointer.at;
    m_marker = markerAt(pointer);
    selectInMap(m_editor, {}, m_marker);
    if (!pointer.isLeft()) {
        if (std::exchange(m_marker, -1) >= 0)
            m_editor.apply(tr("Delete Marker"), withoutSelectedMarker(m_editor));
    } else if (m_marker < 0 && map().rect().contains(tileOf(pointer))) {
        if (map().markers.size() == maxMarkers)
            return m_context.warn(tr("A map can have %L1 markers.").arg(maxMarkers));
        m_marker = int(map().markers.size());
        place(pointer);
    }
}

void MarkerTool::doubleClick(const Pointer &pointer)
{
    press(pointer);
    if (m_marker >= 0 && !m_editor.hasDraft())
        askName(pointer.at);
}

void MarkerTool::drag(const Pointer &pointer)
{
    if (m_marker >= 0 && (m_editor.hasDraft() || lengthOf(pointer.at - m_pressed) >= pointer.pickRadius / 2))
        place(pointer);
}

void MarkerTool::place(const Pointer &pointer)
{
    const auto along = [&](double at, int tile, int whole) {
        const double half = tile / 2.0;
        return std::clamp(int(pointer.control() ? std::round(at) : std::round(at / half) * half), 0, whole);
    };
    Map changed = map();
    // The next of many enemies is likely to be named as the last.
    if (m_marker == changed.markers.size())
        changed.markers.append({changed.markers.isEmpty() ? "start" : changed.markers.last().name, {}});
    changed.markers[m_marker].at = {
        along(pointer.at.x(), changed.tileSize.width(), changed.pixelSize().width()),
        along(pointer.at.y(), changed.tileSize.height(), changed.pixelSize().height())};
    Editor::State state = m_editor.withContent(changed);
    state.selection.marker = m_marker;
    m_editor.setDraft(state);
}

void MarkerTool::release(const Pointer &pointer)
{
    const bool isNew = m_marker == map().markers.size();
    m_editor.commitDraft(isNew ? tr("Add Marker") : tr("Move Marker"));
    if (isNew)
        askName(pointer.at);
}

void MarkerTool::askName(QPointF at)
{
    m_context.askText({at, tr("Name, such as goal"), map().markers.at(m_marker).name,
                       [this, index = m_marker](const QString &name) {
                           Map changed = map();
                           changed.markers[index].name = name.trimmed();
                           if (!name.trimmed().isEmpty())
                               m_editor.apply(tr("Name Marker"), m_editor.withContent(changed));
                       }});
}

} // namespace yard
