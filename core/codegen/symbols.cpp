#include "core/codegen/symbols.h"

#include "core/codegen/source_text.h"

#include "core/codegen/sheet_code.h"

#include <QByteArrayList>

namespace yard {
namespace {

/// Each companion's key, and what follows the item's name in its own.
QList<std::pair<QByteArray, QString>> companionsOf(const Item &item)
{
    const QByteArray fixed =
        item.sheet()   ? "width height cell_width cell_height columns rows offset_x offset_y spacing_x "
                         "spacing_y cell_bytes mask_bytes transparent palette mask pivots points"
        : item.rig()   ? "pose points draw palette"
        : item.scene() ? "width height frames frames_in_10_s draw palette"
                       : "";
    QList<std::pair<QByteArray, QString>> all;
    for (const QByteArray &key : fixed.isEmpty() ? QByteArrayList() : fixed.split(' '))
        all.append({key, QString::fromLatin1(key)});
    if (!item.sheet())
        return all;
    const auto addLines = [&](const char *kind, const QStringList &names) {
        for (qsizetype index = 0; index < names.size(); ++index)
            all.append({companionKey(kind, index), identifierPart(kind + (u'_' + names[index]))});
    };
    addLines("row", item.sheet()->rowNames);
    addLines("column", item.sheet()->columnNames);
    for (qsizetype index = 0; index < item.sheet()->variants.size(); ++index) {
        for (const char *kind : {"swap", "palette", "pixels"})
            all.append({companionKey(kind, index),
                        identifierPart(item.sheet()->variants[index].name + u'_' + kind)});
    }
    return all;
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
        for (const auto &[key, suffix] : companionsOf(item))
            m_companions.insert({item.id, key}, claimAfter(item.id, suffix));
        for (const Slot slot : allSlots) {
            if (item.shape() ? !item.shape()->outputPoint(slot)
                             : !item.sheet() || !item.sheet()->usesSlot(slot))
                continue;
            const QString name =
                identifierPart((item.shape() ? item.shape()->outputNames : item.sheet()->outputNames)[slot]);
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
