#include "core/model/document.h"

#include <algorithm>

namespace yard {
namespace {

template <class T, class Member>
const T *findBy(const QList<T> &list, Member T::*member, const Member &wanted)
{
    const auto found =
        std::find_if(list.begin(), list.end(), [&](const T &entry) { return entry.*member == wanted; });
    return found == list.end() ? nullptr : &*found;
}

template <class T>
auto nextId(const QList<T> &list)
{
    decltype(T::id) id;
    for (const T &entry : list)
        id.value = std::max(id.value, entry.id.value);
    ++id.value;
    return id;
}

} // namespace

int Document::indexOf(ItemId id) const
{
    const Item *found = item(id);
    return found ? int(found - items.constData()) : -1;
}

const Item *Document::item(ItemId id) const
{
    return findBy(items, &Item::id, id);
}

const Item *Document::itemNamed(const QString &name) const
{
    return findBy(items, &Item::name, name);
}

const Shape *Document::shape(ItemId id) const
{
    const Item *found = item(id);
    return found ? found->shape() : nullptr;
}

const Sheet *Document::sheet(ItemId id) const
{
    const Item *found = item(id);
    return found ? found->sheet() : nullptr;
}

const Palette *Document::palette(PaletteId id) const
{
    return findBy(palettes, &Palette::id, id);
}

const Palette &Document::paletteOf(const Item &item) const
{
    const Palette *own = item.sheet() ? palette(item.sheet()->palette) : nullptr;
    return own ? *own : palettes.first();
}

ItemId Document::add(Item item)
{
    item.id = nextId(items);
    items.append(item);
    return item.id;
}

PaletteId Document::findOrAddPalette(const QString &name, const Colors &colors)
{
    if (const Palette *same = findBy(palettes, &Palette::colors, colors))
        return same->id;
    palettes.append({nextId(palettes), name, colors});
    return palettes.last().id;
}

} // namespace yard
