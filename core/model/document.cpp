#include "core/model/document.h"

namespace yard {

const Item *Document::item(ItemId id) const
{
    return findById(items, id);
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

const Rig *Document::rig(ItemId id) const
{
    const Item *found = item(id);
    return found ? found->rig() : nullptr;
}

const Scene *Document::scene(ItemId id) const
{
    const Item *found = item(id);
    return found ? found->scene() : nullptr;
}

const Item *Document::art(ArtRef art) const
{
    const Item *found = item(art.item);
    return found && (found->shape() || (found->sheet() && found->sheet()->hasCell(art.cell))) ? found
                                                                                              : nullptr;
}

const Palette *Document::palette(PaletteId id) const
{
    return findById(palettes, id);
}

const Palette &Document::paletteOf(const Item &item) const
{
    const Palette *own = palette(item.sheet()   ? item.sheet()->palette
                                 : item.rig()   ? item.rig()->palette
                                 : item.scene() ? item.scene()->palette
                                                : PaletteId());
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
