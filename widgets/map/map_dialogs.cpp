#include "widgets/map/map_dialogs.h"

#include "core/edit/item_edits.h"
#include "core/edit/map/cutting.h"
#include "core/edit/map/map_edits.h"
#include "core/model/board_colors.h"
#include "core/render/bake.h"
#include "core/render/sheet_image.h"
#include "widgets/common/choices.h"
#include "widgets/common/controls.h"
#include "widgets/common/latest_job.h"
#include "widgets/common/picture_view.h"
#include "widgets/common/theme.h"
#include "widgets/common/waiting.h"
#include "widgets/dialogs/form_dialog.h"

namespace yard {
namespace {

struct MapText {
    Q_DECLARE_TR_FUNCTIONS(MapDialogs)
};

int usualTileSide(const Document &document)
{
    return document.board && document.board->screen.size.height() <= 160 ? 8 : 16;
}

Choices<ItemId> tileSheetChoices(const Document &document)
{
    Choices<ItemId> sheets{{{}, MapText::tr("A new sheet")}};
    for (const Item &item : document.items) {
        if (item.sheet() && obstacleToMap(1, 1, item.sheet()->cellSize).isEmpty())
            sheets.append({item.id, item.name});
    }
    return sheets;
}

/// The selected map's sheet, or the selected sheet unless it looks like a character.
ItemId likelyTiles(const Editor &editor)
{
    if (editor.map())
        return editor.map()->sheets().value(0);
    const Sheet *sheet = editor.sheet();
    const bool isCharacter = sheet && !sheet->animations.isEmpty() && sheet->marks.isEmpty();
    return isCharacter ? ItemId() : editor.selection().item;
}

} // namespace

std::optional<NewMap> askNewMap(const Editor &editor, QWidget *parent)
{
    const Choices<ItemId> sheets = tileSheetChoices(editor.document());
    const int side = usualTileSide(editor.document());
    FormDialog dialog(MapText::tr("New Map"), parent);
    const QSpinBox *columns = dialog.addNumber(MapText::tr("Columns"), 1, maxMapSide, 32);
    const QSpinBox *rows = dialog.addNumber(MapText::tr("Rows"), 1, maxMapSide, 24);
    QComboBox *from = dialog.addChoice(MapText::tr("Tiles from"), sheets.titles());
    from->setCurrentIndex(std::max(sheets.indexOf(likelyTiles(editor)), 0));
    QSpinBox *width = dialog.addNumber(MapText::tr("Tile width"), 1, maxTileSide, side);
    QSpinBox *height = dialog.addNumber(MapText::tr("Tile height"), 1, maxTileSide, side);
    const auto sheet = [&] { return editor.document().sheet(sheets.at(from->currentIndex())); };
    dialog.onChange([&] {
        for (QSpinBox *box : {width, height}) {
            box->setEnabled(!sheet());
            if (sheet())
                showValue(box, box == width ? sheet()->cellSize.width() : sheet()->cellSize.height());
        }
        dialog.setObstacle(obstacleToMap(columns->value(), rows->value(), {width->value(), height->value()}));
    });
    if (!dialog.ask())
        return std::nullopt;
    const Map map = blankMap({columns->value(), rows->value()}, {width->value(), height->value()},
                             sheet() ? sheet()->palette : editor.palette().id);
    const Editor::State tiles = sheet() ? Editor::State{editor.document(), {sheets.at(from->currentIndex())}}
                                        : withNewItem(editor.document(), blankTiles(map));
    return NewMap{withNewItem(tiles.document, {{}, "level", map}), tiles.selection.item};
}

std::optional<NewMap> askCutPicture(const Editor &editor, QWidget *parent)
{
    const Item item = *editor.item();
    const int side = usualTileSide(editor.document());
    FormDialog dialog(MapText::tr("Cut Picture into Tiles"), parent);
    auto *picture = new PictureView(MapText::tr("Tiles"), {480, 240});
    dialog.addWide(picture);
    const QSpinBox *width = dialog.addNumber(MapText::tr("Tile width"), 1, maxTileSide, side);
    const QSpinBox *height = dialog.addNumber(MapText::tr("Tile height"), 1, maxTileSide, side);
    const Choices<bool> merges{{true, MapText::tr("Count as one tile")}, {false, MapText::tr("Stay apart")}};
    const QComboBox *flips = dialog.addChoice(MapText::tr("Flipped repeats"), merges.titles());
    QLabel *summary = dialog.add(MapText::tr("Result"), newLabel());
    const auto cut = [&] {
        return [item,
                options = CutOptions{{width->value(), height->value()}, merges.at(flips->currentIndex())}] {
            return cutIntoTiles(*item.sheet(), options);
        };
    };
    LatestJob<Result<CutPicture>> job([&](const Result<CutPicture> &result) {
        dialog.setObstacle(result ? QString() : result.error().message);
        if (!result)
            return;
        summary->setText(MapText::tr("%1 different tiles, on a map of %2×%3")
                             .arg(result->map.cells.size())
                             .arg(result->map.size().width())
                             .arg(result->map.size().height()));
        picture->setPicture(contactSheet(result->tiles, shownColors(editor.document(), item)));
    });
    job.showProgressOver(picture);
    dialog.onChange([&] { job.request(cut()); });
    const bool accepted = dialog.ask();
    job.cancel();
    const Result<CutPicture> result =
        accepted ? whileWaiting(MapText::tr("Cutting..."), parent, cut()).value_or(Error()) : Error();
    if (!result)
        return std::nullopt;
    const Editor::State state = withCutPicture(editor.document(), item.name, *result);
    return NewMap{state, state.document.map(state.selection.item)->sheets().value(0)};
}

std::optional<Map> askResizedMap(const Map &map, QWidget *parent)
{
    // A file may reload under the dialog.
    const Map before = map; // NOLINT(performance-unnecessary-copy-initialization)
    FormDialog dialog(MapText::tr("Resize Map"), parent);
    const QSpinBox *columns = dialog.addNumber(MapText::tr("Columns"), 1, maxMapSide, map.size().width());
    const QSpinBox *rows = dialog.addNumber(MapText::tr("Rows"), 1, maxMapSide, map.size().height());
    // In halves of what is gained or lost.
    const Choices<int> sides{
        {0, MapText::tr("Left")}, {1, MapText::tr("Centered")}, {2, MapText::tr("Right")}};
    const Choices<int> ends{
        {0, MapText::tr("At the top")}, {1, MapText::tr("In the middle")}, {2, MapText::tr("At the bottom")}};
    const QComboBox *across = dialog.addChoice(MapText::tr("Keep the tiles"), sides.titles());
    const QComboBox *down = dialog.addChoice(MapText::tr("And"), ends.titles());
    QLabel *strays = newNote();
    dialog.addWide(strays);
    const auto area = [&] {
        const QSize size(columns->value(), rows->value());
        const QSize lost = before.size() - size;
        return QRect(QPoint(lost.width() * sides.at(across->currentIndex()) / 2,
                            lost.height() * ends.at(down->currentIndex()) / 2),
                     size);
    };
    dialog.onChange([&] {
        dialog.setObstacle(
            obstacleToMap(columns->value(), rows->value(), before.tileSize, before.layers.size()));
        const QRectF kept(before.pixelsOf(area()));
        const auto count = std::ranges::count_if(
            before.markers, [&](const Marker &marker) { return !kept.contains(marker.at); });
        showNote(strays,
                 count == 0 ? QString() : MapText::tr("Markers that will lie outside the map: %1").arg(count),
                 Inks(dialog.palette()).warning);
    });
    return dialog.ask() ? std::optional(withArea(before, area())) : std::nullopt;
}

} // namespace yard
