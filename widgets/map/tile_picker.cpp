#include "widgets/map/tile_picker.h"

#include "core/render/sheet_image.h"
#include "widgets/common/arrow_keys.h"
#include "widgets/common/icons.h"
#include "widgets/common/painting.h"

#include <QMouseEvent>

namespace yard {

TilePicker::TilePicker()
{
    setAccessibleName(tr("Tiles"));
    setToolTip(tr("Drag to pick several. Double-click to paint one."));
    setFocusPolicy(Qt::TabFocus);
}

void TilePicker::showTiles(const Sheet *sheet, const Colors &colors, const std::set<Cell> &picked)
{
    constexpr int usualSide = 32;
    m_sheet = sheet ? std::optional(*sheet) : std::nullopt;
    m_colors = colors;
    m_picked = picked;
    const QSize cell = sheet ? sheet->cellSize : QSize(1, 1);
    const int longer = std::max(cell.width(), cell.height());
    const int times = std::max(usualSide / longer, 1);
    const int share = (longer + 2 * usualSide - 1) / (2 * usualSide);
    const QSize shown = cell * times / share;
    m_pitch = shown.expandedTo({1, 1}) + QSize(2, 2);
    setFixedSize(sheet ? QSize(sheet->columns() * m_pitch.width(), sheet->rows() * m_pitch.height())
                       : QSize(0, 0));
    update();
}

QPoint TilePicker::cellAt(QPoint position) const
{
    return {std::clamp(position.x(), 0, std::max(width() - 1, 0)) / m_pitch.width(),
            std::clamp(position.y(), 0, std::max(height() - 1, 0)) / m_pitch.height()};
}

void TilePicker::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    const QRect seen(cellAt(event->rect().topLeft()), cellAt(event->rect().bottomRight()));
    for (int row = seen.top(); row <= seen.bottom(); ++row) {
        for (int column = seen.left(); column <= seen.right(); ++column)
            paintCell(painter, {column, row});
    }
}

void TilePicker::paintCell(QPainter &painter, Cell cell) const
{
    if (!m_sheet)
        return;
    const Inks inks(palette());
    const QRect frame(QPoint(cell.column * m_pitch.width(), cell.row * m_pitch.height()), m_pitch);
    const QRect inside = frame.adjusted(1, 1, -1, -1);
    painter.fillRect(frame, cellBorderColor(inks));
    painter.fillRect(inside, checkerboard(inks));
    paintPixels(painter, inside, sheetPreview(*m_sheet, m_colors, m_sheet->cellRect(cell)));
    const CellMarks marks = m_sheet->marks.value(cell);
    painter.setPen(QPen(inks.paper, 0));
    painter.setBrush(inks.error);
    if (marks.isSolid)
        painter.drawRect(inside.right() - 6, inside.bottom() - 6, 6, 6);
    painter.setBrush(inks.output);
    if (const QPoint corner = inside.bottomLeft(); findById(m_sheet->animations, marks.plays))
        painter.drawPolygon(QPolygon({corner, corner + QPoint(8, -4), corner + QPoint(0, -8)}));
    if (m_dragged.isEmpty() ? m_picked.contains(cell) : m_dragged.contains(cell.column, cell.row)) {
        painter.setPen(QPen(inks.selected, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(withAlpha(inks.selected, 40));
        painter.drawRect(inside);
    }
}

void TilePicker::mousePressEvent(QMouseEvent *event)
{
    m_from = cellAt(event->pos());
    mouseMoveEvent(event);
}

void TilePicker::mouseMoveEvent(QMouseEvent *event)
{
    m_dragged = QRect::span(m_from, cellAt(event->pos()));
    update();
}

void TilePicker::mouseReleaseEvent(QMouseEvent *)
{
    if (!m_dragged.isEmpty())
        Q_EMIT picked(std::exchange(m_dragged, {}));
}

void TilePicker::mouseDoubleClickEvent(QMouseEvent *event)
{
    Q_EMIT opened({cellAt(event->pos()).x(), cellAt(event->pos()).y()});
}

void TilePicker::keyPressEvent(QKeyEvent *event)
{
    const std::optional<QPoint> direction = arrowDirection(*event);
    if (!direction || !m_sheet)
        return QWidget::keyPressEvent(event);
    m_from = cellAt(
        {(m_from.x() + direction->x()) * m_pitch.width(), (m_from.y() - direction->y()) * m_pitch.height()});
    Q_EMIT picked({m_from, m_from});
}

} // namespace yard
