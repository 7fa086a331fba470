#include "core/model/rig.h"

namespace yard {

int signedUnits(Angle angle)
{
    return angle.units() > 2048 ? angle.units() - 4096 : angle.units();
}

spriteyard::Joint Part::joint() const
{
    using spriteyard::Joint;
    const Joint free = (absolute ? Joint::absolute() : Joint::relative()).spinning(spin);
    return limits ? free.limited(limits->least, limits->most) : free;
}

const Part *Rig::part(PartId id) const
{
    return findBy(parts, &Part::id, id);
}

bool Rig::isWithin(PartId id, PartId ancestor) const
{
    while (id && id != ancestor)
        id = part(id)->mount.part;
    return bool(id);
}

QList<int> Rig::parentsFirst() const
{
    QList<int> order;
    for (qsizetype next = -1; next < order.size(); ++next) {
        const PartId parent = next < 0 ? PartId() : parts[order[next]].id;
        for (int index = 0; index < parts.size(); ++index) {
            if (parts[index].mount.part == parent)
                order.append(index);
        }
    }
    return order;
}

} // namespace yard
