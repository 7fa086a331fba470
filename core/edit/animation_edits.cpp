#include "core/edit/animation_edits.h"

#include "core/model/names.h"
#include "core/model/references.h"
#include "core/model/valid_animations.h"

namespace yard {
namespace {

Animations &selectedAnimationsIn(Editor::State &state)
{
    return *match(
        state.document.items[state.document.indexOf(state.selection.item)].content,
        [](OneOf<Shape, Sheet> auto &art) { return &art.animations; },
        [](OneOf<Rig, Scene, Map> auto &) -> Animations * { Q_UNREACHABLE(); });
}

} // namespace

const Animation *selectedAnimation(const Document &document, const Selection &selection)
{
    const Item *item = document.item(selection.item);
    return item ? item->animation(selection.animation) : nullptr;
}

int selectedPlace(const Document &document, const Selection &selection)
{
    const Animation *animation = selectedAnimation(document, selection);
    if (!animation)
        return -1;
    const int cell = numberOfCell(*document.item(selection.item), selection.cell);
    return animation->frames.value(selection.place, {-1}).cell == cell ? selection.place
                                                                       : animation->indexOfCell(cell);
}

std::optional<Cell> playedNeighbor(const Document &document, const Selection &selection, int step)
{
    const int place = selectedPlace(document, selection);
    if (place < 0)
        return std::nullopt;
    const Animation &animation = *selectedAnimation(document, selection);
    const int count = int(animation.frames.size());
    const bool wraps = animation.direction == Direction::Forward || animation.direction == Direction::Reverse;
    if (!wraps && (place + step < 0 || place + step >= count))
        return std::nullopt;
    return atPlace(document, selection, (place + step + count) % count).cell;
}

Selection atPlace(const Document &document, const Selection &selection, int place)
{
    const int cell = selectedAnimation(document, selection)->frames.at(place).cell;
    return {.item = selection.item,
            .cell = cellOfNumber(*document.item(selection.item), cell),
            .animation = selection.animation,
            .place = place};
}

Selection withAnimationKept(const Document &document, Selection now, const Selection &before)
{
    if (now.item != before.item)
        return now;
    if (!now.animation)
        std::tie(now.animation, now.place) = std::tie(before.animation, before.place);
    const Sheet *sheet = document.sheet(now.item);
    if (!sheet || now.cell == before.cell || now.animation != before.animation ||
        selectedPlace(document, now) >= 0)
        return now;
    const auto holder = std::ranges::find_if(sheet->animations, [&](const Animation &one) {
        return one.indexOfCell(sheet->numberOf(now.cell)) >= 0;
    });
    now.animation = holder == sheet->animations.end() ? now.animation : holder->id;
    return now;
}

Editor::State withAnimationAdded(Editor::State state, const QList<Cell> &cells, const QString &name)
{
    Animation animation{nextId(selectedAnimationsIn(state)), name.isEmpty() ? "cycle" : name, {}};
    for (const Cell cell : cells.mid(0, maxAnimationFrames))
        animation.frames.append(
            AnimationFrame{numberOfCell(*state.document.item(state.selection.item), cell)});
    selectedAnimationsIn(state).append(animation);
    state.selection.animation = animation.id;
    return withAnimation(state, animation);
}

Editor::State withFirstAnimation(Editor::State state)
{
    state = withAnimationAdded(state, {Cell()});
    for (const ItemId user : usersOf(state.document, state.selection.item)) {
        changePlayed(state.document.items[state.document.indexOf(user)], [&](ItemId shown, AnimationId &id) {
            id = shown == state.selection.item ? state.selection.animation : id;
        });
    }
    return state;
}

Editor::State withAnimation(Editor::State state, Animation animation)
{
    Animations &all = selectedAnimationsIn(state);
    UniqueNames names;
    for (const Animation &other : std::as_const(all)) {
        if (other.id != animation.id)
            names.claim(other.name);
    }
    Animation &own = all[indexById(all, animation.id)];
    animation.name = names.claim(animation.name.isEmpty() ? own.name : animation.name);
    own = animation;
    return state;
}

Editor::State withoutAnimations(Editor::State state, const std::function<bool(const Animation &)> &goes)
{
    selectedAnimationsIn(state).removeIf(goes);
    state.document = withValidAnimations(state.document);
    return state;
}

} // namespace yard
