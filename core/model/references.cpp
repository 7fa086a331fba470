#include "core/model/references.h"

#include <QSet>

#include <utility>

namespace yard {
namespace {

QSet<ItemId> dependenciesOf(Item item)
{
    QSet<ItemId> ids;
    // A shape's guide is only an aid.
    if (!item.shape())
        changeReferences(item, [&](const ItemId &id) { ids.insert(id); });
    return ids;
}

void changeCells(Layer &layer, const std::function<void(ArtRef &)> &change)
{
    if (!layer.tracks.contains(Property::Kind::Cell))
        return;
    for (Key &key : layer.tracks[Property::Kind::Cell]) {
        ArtRef art{layer.item, {key.value.x(), key.value.y()}};
        change(art);
        if (art.item)
            key.value = {art.cell.column, art.cell.row};
    }
}

} // namespace

void changeArt(Item &item, const std::function<void(ArtRef &)> &change)
{
    if (auto *shape = std::get_if<Shape>(&item.content)) {
        change(shape->guide);
    } else if (auto *rig = std::get_if<Rig>(&item.content)) {
        for (Part &part : rig->parts)
            change(part.art);
    } else if (auto *scene = std::get_if<Scene>(&item.content)) {
        for (Layer &layer : scene->layers)
            changeCells(layer, change);
    }
}

void changeReferences(Item &item, const std::function<void(ItemId &)> &change)
{
    if (auto *scene = std::get_if<Scene>(&item.content)) {
        for (Layer &layer : scene->layers)
            change(layer.item);
        return;
    }
    changeArt(item, [&](ArtRef &art) {
        change(art.item);
        art = art.item ? art : ArtRef();
    });
}

void changeReferences(Document &document, const std::function<void(ItemId &)> &change)
{
    for (Item &item : document.items)
        changeReferences(item, change);
    for (ExportTarget &target : document.targets)
        std::ranges::for_each(target.items, change);
}

void changeColors(Item &item, const std::function<void(ColorIndex &)> &change)
{
    if (auto *shape = std::get_if<Shape>(&item.content)) {
        change(shape->color);
    } else if (auto *rig = std::get_if<Rig>(&item.content)) {
        for (Part &part : rig->parts)
            change(part.color);
    } else if (auto *scene = std::get_if<Scene>(&item.content)) {
        for (Layer &layer : scene->layers)
            change(layer.color);
    }
}

PaletteId *ownPalette(Item &item)
{
    return std::visit(
        [](auto &content) -> PaletteId * {
            if constexpr (requires { content.palette; })
                return &content.palette;
            else
                return nullptr;
        },
        item.content);
}

QList<ItemId> withDependencies(const Document &document, const QList<ItemId> &items)
{
    QMap<int, ItemId> byPosition;
    for (QList<ItemId> open = items; !open.isEmpty();) {
        const int position = document.indexOf(open.takeLast());
        if (position >= 0 && !byPosition.contains(position)) {
            byPosition.insert(position, document.items[position].id);
            open += dependenciesOf(document.items[position]).values();
        }
    }
    return byPosition.values();
}

QList<ItemId> usersOf(const Document &document, ItemId id)
{
    QList<ItemId> users;
    for (const Item &item : document.items) {
        if (dependenciesOf(item).contains(id))
            users.append(item.id);
    }
    return users;
}

} // namespace yard
