#include "core/codegen/symbols.h"

#include "core/codegen/source_text.h"

namespace yard {
namespace {

QByteArrayList companionsOf(const Item &item)
{
    if (item.sheet())
        return {"width", "height",     "cell_width",  "cell_height", "columns",
                "rows",  "cell_bytes", "transparent", "palette"};
    if (item.rig())
        return {"pose", "points", "draw"};
    return {};
}

} // namespace

Symbols::Symbols(const Document &document)
{
    // Names that are fine as they are come first, so that no changed name takes one of them.
    for (const Item &item : document.items) {
        if (identifierFor(item.name) == item.name && !m_names.isTaken(item.name))
            m_items.insert(item.id, m_names.claim(item.name));
    }
    for (const Item &item : document.items) {
        if (!m_items.contains(item.id))
            m_items.insert(item.id, m_names.claim(identifierFor(item.name)));
    }
    for (const Item &item : document.items) {
        for (const QByteArray &companion : companionsOf(item))
            m_companions.insert({item.id, companion}, claimAfter(item.id, QString::fromLatin1(companion)));
        for (const Slot slot : allSlots) {
            if (!item.shape() || !item.shape()->outputPoint(slot))
                continue;
            const QString name = identifierPart(item.shape()->outputNames[slot]);
            m_slots.insert({item.id, slot.number()},
                           claimAfter(item.id, name.isEmpty() ? unnamedOutput(slot) : name));
        }
    }
}

QString Symbols::claimAfter(ItemId item, const QString &suffix)
{
    const QString base = of(item);
    return m_names.claim(identifierFor(base + (base.endsWith(u'_') ? "" : "_") + suffix));
}

} // namespace yard
