#include "widgets/tools/output_tool.h"

#include "core/edit/point_edits.h"
#include "widgets/tools/picking.h"

namespace yard {

QString OutputTool::hint() const
{
    const std::optional<int> index = m_hover ? target(*m_hover) : std::nullopt;
    if (index && committedShape().points[*index].output)
        return tr("Click to rename this output point. Right-click to unmark it.");
    if (!committedShape().freeSlot())
        return tr("All seven output slots are in use. Right-click an output point to free one.");
    return index ? tr("Click to mark this point as an output point, such as a muzzle.")
                 : tr("Click a point to mark it as an output point, or the grid to add one that draws "
                      "nothing.");
}

void OutputTool::paint(QPainter &painter, const Viewport &view, const Inks &inks) const
{
    if (!m_hover)
        return;
    const std::optional<int> index = target(*m_hover);
    paintTargetRing(painter, view.toWidget(index ? committedShape().points[*index].at : m_hover->point()),
                    inks.output, index ? 8 : 4);
}

void OutputTool::release(const Pointer &pointer)
{
    Shape shape = committedShape();
    const std::optional<int> found = target(pointer);
    if (!pointer.isLeft()) {
        if (found)
            m_editor.apply(tr("Unmark Output Point"),
                           m_editor.withContent(withOutput(shape, *found, std::nullopt)));
        return;
    }
    if (!found)
        shape.points.append({pointer.point(), Stroke::Move});
    const int index = found.value_or(int(shape.points.size()) - 1);
    const ShapePoint point = shape.points[index];
    if (const std::optional<Slot> slot = point.output ? point.output : shape.freeSlot()) {
        m_editor.apply(tr("Mark Output Point"),
                       m_editor.withContent(withOutput(shape, index, slot), PointIndices{index}));
        askName(*slot, point.at);
    }
}

std::optional<int> OutputTool::target(const Pointer &pointer) const
{
    const Points &points = committedShape().points;
    const std::optional<int> nearest = pointUnder(points, pointer);
    for (int index = 0; nearest && index < points.size(); ++index) {
        if (points[index].output && points[index].at == points[*nearest].at)
            return index;
    }
    return nearest;
}

void OutputTool::askName(Slot slot, QPoint at)
{
    m_context.askText({at, tr("Name, such as muzzle"), committedShape().outputName(slot),
                       [this, slot](const QString &name) {
                           Shape shape = committedShape();
                           shape.outputName(slot) = name.trimmed();
                           m_editor.apply(tr("Name Output Point"), m_editor.withContent(shape));
                       }});
}

} // namespace yard
