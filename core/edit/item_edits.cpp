#include "core/edit/item_edits.h"

#include "core/model/names.h"

namespace yard {

Editor::State withNewItem(Document document, Item item)
{
    item.name = UniqueNames(document).claim(item.name);
    const ItemId id = document.add(item);
    return {document, {id}};
}

Editor::State withDuplicate(const Document &document, ItemId id)
{
    Item copy = *document.item(id);
    copy.source.clear();
    Editor::State state = withNewItem(document, copy);
    state.document = withItemMoved(state.document, state.selection.item, document.indexOf(id) + 1);
    return state;
}

Editor::State withoutItem(Document document, ItemId id)
{
    const int index = document.indexOf(id);
    const Item removed = document.items.takeAt(index);
    if (const Sheet *sheet = removed.sheet(); sheet && sheet->palette != document.palettes.constFirst().id) {
        const auto sharesPalette = [&](const Item &item) {
            return document.paletteOf(item).id == sheet->palette;
        };
        if (std::none_of(document.items.cbegin(), document.items.cend(), sharesPalette))
            document.palettes.removeIf([&](const Palette &palette) { return palette.id == sheet->palette; });
    }
    const ItemId next =
        document.items.isEmpty() ? ItemId() : document.items.value(index, document.items.constLast()).id;
    return {document, {next}};
}

Document withName(Document document, ItemId id, const QString &name)
{
    const int index = document.indexOf(id);
    document.items[index].name.clear();
    document.items[index].name = UniqueNames(document).claim(name);
    return document;
}

Document withItemMoved(Document document, ItemId id, int position)
{
    document.items.move(document.indexOf(id), std::clamp(position, 0, int(document.items.size()) - 1));
    return document;
}

Editor::State withImported(Document document, const Document &other)
{
    UniqueNames names(document);
    Selection selection;
    for (Item item : other.items) {
        const Palette &palette = other.paletteOf(item);
        if (Sheet *sheet = std::get_if<Sheet>(&item.content))
            sheet->palette = document.findOrAddPalette(palette.name, palette.colors);
        item.name = names.claim(item.name);
        const ItemId id = document.add(item);
        selection.item = selection.item ? selection.item : id;
    }
    return {document, selection};
}

} // namespace yard
