#include "widgets/map/map_inspector.h"

#include "core/edit/map/map_edits.h"
#include "widgets/map/tile_tools.h"

namespace yard {

MapInspector::MapInspector(Editor &editor, QAction *resize)
    : m_editor(editor), m_map([this](const ControlEdit &edit, const Map &map) { store(edit, map); })
{
    QFormLayout *form = newForm();
    setLayout(form);
    QLabel *size = newLabel();
    QLabel *pixels = newLabel();
    form->addRow(
        newDimLabel(tr("Tiles")),
        newBox(newRow({size, nullptr, newPushButton(tr("Resize..."), [resize] { resize->trigger(); })})));
    form->addRow(
        newDimLabel(tr("Tile size")),
        m_map.pair(tr("Tile"), 1, maxTileSide,
                   {[](const Map &map) { return QPoint(map.tileSize.width(), map.tileSize.height()); },
                    [](Map &map, QPoint sides) {
                        map = withTileSize(map, {sides.x(), sides.y()});
                    }},
                   {tr("width"), tr("height")}));
    form->addRow(newDimLabel(tr("Pixels")), pixels);
    m_map.onShow([=](const Map &map) {
        size->setText(tr("%1×%2").arg(map.size().width()).arg(map.size().height()));
        pixels->setText(tr("%1×%2").arg(map.pixelSize().width()).arg(map.pixelSize().height()));
    });
    addMarkerRows(*form);
    connect(&editor, &Editor::changed, this, [this] {
        if (m_editor.map() && !m_editor.hasDraft())
            m_map.show(*m_editor.map());
    });
}

void MapInspector::store(const ControlEdit &edit, const Map &map)
{
    if (!m_editor.map())
        return;
    const QString obstacle =
        obstacleToMap(map.size().width(), map.size().height(), map.tileSize, map.layers.size());
    m_editor.apply(edit.text, obstacle.isEmpty() ? m_editor.withContent(map) : m_editor.refusing(obstacle),
                   {edit.control});
    m_map.show(*m_editor.map());
}

void MapInspector::addMarkerRows(QFormLayout &form)
{
    const auto selected = [this](const Map &map) { return map.markers.value(m_editor.selection().marker); };
    const auto change = [this](Map &map, const Marker &marker) {
        if (m_editor.selection().marker >= 0 && !marker.name.isEmpty())
            map.markers[m_editor.selection().marker] = marker;
    };
    QComboBox *which = newComboBox(tr("Marker"), {});
    which->setPlaceholderText(tr("None selected"));
    connect(which, &QComboBox::activated, this, [this](int index) { selectInMap(m_editor, {}, index); });
    QLineEdit *name = m_map.text(tr("Marker name"), {[=](const Map &map) { return selected(map).name; },
                                                     [=](Map &map, const QString &text) {
                                                         change(map, {text, selected(map).at});
                                                     }});
    name->setToolTip(tr("Markers of one name export as one list"));
    QWidget *place = m_map.pair(tr("Marker position"), -maxMapPixels, maxMapPixels,
                                {[=](const Map &map) { return selected(map).at; },
                                 [=](Map &map, QPoint at) {
                                     change(map, {selected(map).name, at});
                                 }});
    form.addRow(newDimLabel(tr("Marker")), which);
    form.addRow(newDimLabel(tr("Its name")), name);
    form.addRow(newDimLabel(tr("Its place")), place);
    m_map.onShow([=, this](const Map &map) {
        QStringList names;
        std::ranges::transform(map.markers, std::back_inserter(names), &Marker::name);
        showChoices(which, names, m_editor.selection().marker);
        which->setEnabled(!names.isEmpty());
        name->setEnabled(m_editor.selection().marker >= 0);
        place->setEnabled(name->isEnabled());
    });
}

} // namespace yard
