#include "widgets/tools/sheet_tools.h"

namespace yard {

void CellTool::paint(QPainter &painter, const Viewport &view, const Inks &inks) const
{
    const std::optional<Cell> cell = m_hover ? m_editor.sheet()->cellAt(m_hover->pixel()) : std::nullopt;
    if (cell && *cell != m_editor.selection().cell)
        painter.fillRect(view.toWidget(QRectF(m_editor.sheet()->cellRect(*cell))),
                         withAlpha(inks.selected, 36));
}

bool CellTool::key(const QKeyEvent &event)
{
    const std::optional<QPoint> direction = arrowDirection(event);
    const Cell cell = m_editor.selection().cell;
    if (direction)
        pick(Cell{cell.column + direction->x(), cell.row - direction->y()});
    return direction.has_value();
}

void CellTool::pick(std::optional<Cell> cell)
{
    if (cell && m_editor.sheet()->hasCell(*cell))
        m_editor.select({m_editor.selection().item, {}, *cell});
}

void TransparencyTool::press(const Pointer &pointer)
{
    Sheet sheet = *m_editor.sheet();
    if (!sheet.pixels.rect().contains(pointer.pixel()))
        return;
    sheet.transparent = pointer.isLeft() ? std::optional(sheet.pixels.at(pointer.pixel())) : std::nullopt;
    m_editor.apply(tr("Pick Transparent Index"), m_editor.withContent(sheet));
}

} // namespace yard
