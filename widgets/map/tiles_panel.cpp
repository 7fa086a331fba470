#include "widgets/map/tiles_panel.h"

#include "core/edit/item_edits.h"
#include "core/edit/map/map_edits.h"
#include "core/model/board_colors.h"
#include "widgets/common/art_picker.h"
#include "widgets/map/tile_picker.h"

#include <QScrollArea>

namespace yard {

TilesPanel::TilesPanel(Editor &editor, Toolbox &tools)
    : m_editor(editor), m_tools(tools), m_picker(new TilePicker), m_sheets(newComboBox(tr("Tile sheet"), {})),
      m_solid(new QCheckBox(tr("Solid"))), m_plays(newComboBox(tr("Tile animation"), {})),
      m_edit(newAction(this, {tr("Paint the Tile in Its Sheet"), "pencil"},
                       [this] { open(stamp().filledTiles().value(0).art); }))
{
    auto *scroller = new QScrollArea;
    scroller->setWidget(m_picker);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(6, 6, 6, 2);
    row->addWidget(scroller, 1);
    row->addLayout(createControls());
    setMinimumHeight(112);

    connect(m_picker, &TilePicker::picked, this, [this](QRect cells) {
        m_tools.setOption(&ToolOptions::stamp, stampOfCells(m_shown, cells));
        Q_EMIT picked();
    });
    connect(m_picker, &TilePicker::opened, this, [this](Cell cell) { open({m_shown, cell}); });
    connect(&editor, &Editor::changed, this, &TilesPanel::refresh);
    connect(&tools, &Toolbox::optionsChanged, this, &TilesPanel::refresh);
}

QLayout *TilesPanel::createControls()
{
    const auto mark = [this](const QString &step, const std::function<void(CellMarks &)> &change) {
        m_editor.apply(step, withTileMarks(m_editor.committed().document, stamp(), change));
    };
    m_sheets->setPlaceholderText(tr("No sheet of this size"));
    m_sheets->setMinimumContentsLength(12);
    m_solid->setAccessibleName(tr("Solid"));
    m_solid->setToolTip(tr("Whether the picked tiles stop the player and shots"));
    m_solid->setFocusPolicy(Qt::TabFocus);
    m_plays->setToolTip(tr("One of the sheet's animations, which then shows wherever the picked tiles are"));
    connect(m_sheets, &QComboBox::activated, this, [this](int index) { pickFrom(sheetChoices().at(index)); });
    connect(m_solid, &QCheckBox::clicked, this, [mark](bool isSolid) {
        mark(tr("Mark Solid Tiles"), [isSolid](CellMarks &marks) { marks.isSolid = isSolid; });
    });
    connect(m_plays, &QComboBox::activated, this, [this, mark](int index) {
        const AnimationId id = animationChoices(m_editor.document().item(m_shown)).at(index);
        mark(tr("Animate Tiles"), [id](CellMarks &marks) { marks.plays = id; });
    });
    QFormLayout *form = newForm();
    form->addRow(newDimLabel(tr("Sheet")),
                 newBox(newRow({m_sheets, newButton(newAction(this, {tr("New Sheet of Tiles"), "new_sprite"},
                                                              [this] { addSheet(); }))})));
    form->addRow(newDimLabel(tr("Tile")), newBox(newRow({m_solid, nullptr, newButton(m_edit)})));
    form->addRow(newDimLabel(tr("Plays")), m_plays);
    return form;
}

Choices<ItemId> TilesPanel::sheetChoices() const
{
    const Document &document = m_editor.document();
    QList<ItemId> ids = m_editor.map()->sheets();
    for (const Item &item : document.items) {
        if (item.sheet() && item.sheet()->cellSize == m_editor.map()->tileSize && !ids.contains(item.id))
            ids.append(item.id);
    }
    Choices<ItemId> choices{};
    for (const ItemId id : std::as_const(ids)) {
        if (document.sheet(id))
            choices.append({id, document.item(id)->name});
    }
    return choices;
}

void TilesPanel::pickFrom(ItemId sheet)
{
    m_tools.setOption(&ToolOptions::stamp, stampOfCells(sheet, {0, 0, 1, 1}));
}

void TilesPanel::addSheet()
{
    const Editor::State added = withNewItem(m_editor.committed().document, blankTiles(*m_editor.map()));
    m_editor.apply(tr("New Sheet"), added.document);
    pickFrom(added.selection.item);
}

void TilesPanel::open(ArtRef tile)
{
    m_editor.select({.item = tile.item, .cell = tile.cell});
}

void TilesPanel::refresh()
{
    if (!m_editor.map() || m_editor.hasDraft())
        return;
    const Document &document = m_editor.document();
    const QList<MapTile> tiles = usableStamp(stamp(), document, *m_editor.map()).filledTiles();
    if (std::exchange(m_followed, stamp()) != stamp() && !tiles.isEmpty())
        m_shown = tiles.first().art.item;
    const Choices<ItemId> sheets = sheetChoices();
    if (sheets.indexOf(m_shown) < 0)
        m_shown = sheets.titles().isEmpty() ? ItemId() : sheets.at(0);
    showChoices(m_sheets, sheets.titles(), sheets.indexOf(m_shown));

    std::set<Cell> picked;
    bool allAreHere = !tiles.isEmpty();
    bool allAreSolid = !tiles.isEmpty();
    for (const MapTile &tile : tiles) {
        allAreHere = allAreHere && tile.art.item == m_shown;
        allAreSolid = allAreSolid && document.sheet(tile.art.item)->marks.value(tile.art.cell).isSolid;
        if (tile.art.item == m_shown)
            picked.insert(tile.art.cell);
    }
    const Item *item = document.item(m_shown);
    m_picker->showTiles(document.sheet(m_shown), item ? shownColors(document, *item) : Colors(), picked);
    m_edit->setEnabled(!tiles.isEmpty());
    m_solid->setEnabled(!tiles.isEmpty());
    m_solid->setChecked(allAreSolid);
    const Choices<AnimationId> animations = animationChoices(item);
    const AnimationId plays =
        allAreHere ? item->sheet()->marks.value(tiles.first().art.cell).plays : AnimationId();
    showChoices(m_plays, animations.titles(), std::max(animations.indexOf(plays), 0));
    m_plays->setEnabled(allAreHere && !item->animations().isEmpty());
}

} // namespace yard
