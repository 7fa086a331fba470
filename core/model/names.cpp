#include "core/model/names.h"

namespace yard {

UniqueNames::UniqueNames(const Document &document)
{
    for (const Item &item : document.items)
        claim(item.name);
}

QString UniqueNames::claim(const QString &wanted)
{
    QString name = wanted;
    while (isTaken(name))
        name = wanted + (wanted.endsWith(u'_') ? "" : "_") + QString::number(m_nextNumber[wanted]++);
    m_nextNumber.insert(name, 2);
    return name;
}

QString unnamedOutput(Slot slot)
{
    return QStringLiteral("out%1").arg(slot.number());
}

} // namespace yard
