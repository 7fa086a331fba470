#include "core/model/outputs.h"

#include "core/model/names.h"

namespace yard {

QList<Output> outputsOf(const Document &document, ArtRef art)
{
    QList<Output> outputs;
    const Item *item = document.art(art);
    for (const Slot slot : allSlots) {
        if (const Shape *shape = item ? item->shape() : nullptr) {
            if (const std::optional<int> index = shape->outputPoint(slot))
                outputs.append({slot, shape->outputNames[slot], shape->points[*index].at});
        } else if (const Sheet *sheet = item ? item->sheet() : nullptr) {
            if (const std::optional<QPoint> at = sheet->marks.value(art.cell).outputs[slot])
                outputs.append({slot, sheet->outputNames[slot], *at});
        }
    }
    return outputs;
}

std::optional<Output> outputOf(const Document &document, ArtRef art, Slot slot)
{
    const QList<Output> outputs = outputsOf(document, art);
    const Output *found = findBy(outputs, &Output::slot, slot);
    return found ? std::optional(*found) : std::nullopt;
}

QList<RigOutput> outputsOf(const Document &document, const Rig &rig)
{
    QList<RigOutput> outputs;
    QHash<QString, int> uses;
    for (const Part &part : rig.parts) {
        for (const Output &output : outputsOf(document, part.art)) {
            outputs.append({{part.id, output.slot}, output.name, output.at});
            ++uses[output.name];
        }
    }
    UniqueNames names;
    for (RigOutput &output : outputs) {
        const QString prefix = rig.part(output.mount.part)->name + u'_';
        output.name = names.claim(output.name.isEmpty()   ? prefix + unnamedOutput(output.mount.slot)
                                  : uses[output.name] > 1 ? prefix + output.name
                                                          : output.name);
    }
    return outputs;
}

} // namespace yard
