#include "widgets/canvas/sheet_layer.h"

#include "core/render/sheet_image.h"
#include "widgets/canvas/grid.h"
#include "widgets/style/painting.h"

namespace yard {

void SheetLayer::paint(QPainter &painter, const Viewport &view, const Inks &inks)
{
    const Sheet &sheet = *m_editor.sheet();
    const QRect area = sheet.pixels.rect() & view.visible().toAlignedRect();
    if (area.isEmpty())
        return;
    const QRectF frame = view.toWidget(QRectF(area));
    painter.setBrushOrigin(view.toWidget(QPointF()));
    painter.fillRect(frame, checkerboard(inks));
    paintPixels(painter, frame,
                sheetImage(sheet, m_editor.document().paletteOf(*m_editor.item()).colors, area));

    if (view.zoom() >= 12)
        paintGridLines(painter, view, area, {1, 1}, QColor(0, 0, 0, 36));
    const QRect cells = sheet.cellRect({}) | sheet.cellRect({sheet.columns() - 1, sheet.rows() - 1});
    paintGridLines(painter, view, cells, sheet.cellSize, withAlpha(inks.paper, 200));

    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(inks.selected, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(view.toWidget(QRectF(sheet.cellRect(m_editor.selection().cell))));
}

} // namespace yard
