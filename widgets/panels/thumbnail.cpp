#include "widgets/panels/thumbnail.h"

#include "core/render/sheet_image.h"

#include <QPainter>

namespace yard {
namespace {

void paintThumbnail(QPainter &painter, const QRectF &frame, const Shape &shape, const Colors &colors)
{
    const QRectF bounds = QRectF(boundsWithOrigin(shape.points)).adjusted(0, 0, -1, -1);
    const double scale = frame.width() / std::max({bounds.width(), bounds.height(), 12.0});
    painter.setPen(QPen(QColor(paddedColors(colors).at(shape.color)), 0));
    painter.translate(frame.center());
    painter.scale(scale, -scale);
    painter.translate(-bounds.center());
    for (int index = 0; index < shape.points.size(); ++index) {
        if (shape.points[index].isLine())
            painter.drawLine(QLineF(lineStart(shape.points, index), shape.points[index].at));
    }
}

void paintThumbnail(QPainter &painter, const QRectF &frame, const Sheet &sheet, const Colors &colors)
{
    const QImage cell = sheetImage(sheet, colors, sheet.cellRect({}));
    const bool shrinks = std::max(cell.width(), cell.height()) > frame.width();
    const QImage scaled = cell.scaled(frame.size().toSize(), Qt::KeepAspectRatio,
                                      shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
    painter.drawImage((frame.center() - QRectF(scaled.rect()).center()).toPoint(), scaled);
}

} // namespace

QPixmap thumbnailOf(const Document &document, const Item &item, int side)
{
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(item.sheet() ? 0x4a4f59 : 0x0e0f13));
    painter.drawRoundedRect(pixmap.rect(), side / 10.0, side / 10.0);
    const double margin = side / (item.sheet() ? 20.0 : 9.0);
    const QRectF frame = QRectF(pixmap.rect()).adjusted(margin, margin, -margin, -margin);
    std::visit(
        [&](const auto &content) {
            paintThumbnail(painter, frame, content, document.paletteOf(item).colors);
        },
        item.content);
    return pixmap;
}

} // namespace yard
