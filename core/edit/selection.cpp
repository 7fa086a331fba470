#include "core/edit/selection.h"

namespace yard {

Selection validIn(const Document &document, Selection selection)
{
    const Item *item = document.item(selection.item);
    if (!item)
        return {document.items.isEmpty() ? ItemId() : document.items.first().id};

    const qsizetype count = item->shape() ? item->shape()->points.size() : 0;
    PointIndices &points = selection.points;
    points.removeIf([&](int index) { return index < 0 || index >= count; });
    std::sort(points.begin(), points.end());
    points.resize(std::unique(points.begin(), points.end()) - points.begin());

    if (!item->sheet() || !item->sheet()->hasCell(selection.cell))
        selection.cell = {};
    if (!item->sheet() || (!selection.marquee.backdrop.size().isEmpty() &&
                           selection.marquee.backdrop.size() != item->sheet()->pixels.size()))
        selection.marquee = {};
    if (!item->rig() || !item->rig()->part(selection.part))
        selection.part = {};
    return selection;
}

} // namespace yard
