#include "widgets/common/painting.h"

namespace yard {

void paintOutputMarker(QPainter &painter, QPointF at, QPointF origin, const QString &text, const Inks &inks)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintTargetRing(painter, at - QPointF(0.5, 0.5), inks.output, 5.5);

    QFont font = painter.font();
    font.setPixelSize(11);
    painter.setFont(font);
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, 140);
    const QSizeF size(painter.fontMetrics().horizontalAdvance(shown) + 9, 15);
    QRectF badge(at + QPointF(at.x() < origin.x() ? -6 - size.width() : 6, at.y() > origin.y() ? 5 : -20),
                 size);
    // A point that is in view keeps its badge in view.
    if (const QRectF room = painter.window(); room.adjusted(-6, -6, 6, 6).contains(at))
        badge.moveTo(std::max(std::min(badge.left(), room.right() - size.width()), room.left()),
                     std::max(std::min(badge.top(), room.bottom() - size.height()), room.top()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(inks.output, 235));
    painter.drawRoundedRect(badge, 4, 4);
    painter.setPen(Qt::black);
    painter.drawText(badge, Qt::AlignCenter, shown);
    painter.restore();
}

std::pair<QColor, QColor> checkerColors(const Inks &inks)
{
    const bool dark = inks.paper.lightness() < 128;
    return {QColor(dark ? 0x565c67 : 0xebedf0), QColor(dark ? 0x4a4f59 : 0xd9dce1)};
}

QColor cellBorderColor(const Inks &inks)
{
    return inks.paper.lightness() < 128 ? withAlpha(inks.paper, 200) : withAlpha(inks.dimText, 170);
}

QBrush checkerboard(const Inks &inks)
{
    return checkerboard(8, checkerColors(inks).first, checkerColors(inks).second);
}

QBrush checkerboard(int side, const QColor &first, const QColor &second)
{
    QImage tile(2 * side, 2 * side, QImage::Format_RGB32);
    tile.fill(second);
    QPainter painter(&tile);
    for (const int corner : {0, side})
        painter.fillRect(corner, corner, side, side, first);
    painter.end();
    return tile;
}

void paintPixels(QPainter &painter, const QRectF &where, const QImage &image)
{
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    // QPainter is several times slower on indexed pictures.
    painter.drawImage(where,
                      image.convertToFormat(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied
                                                                    : QImage::Format_RGB32));
    painter.restore();
}

void paintEmptyState(QPainter &painter, const QRect &area, const QString &text, const Inks &inks)
{
    painter.setPen(inks.dimText);
    painter.drawText(area.marginsRemoved({16, 8, 16, 8}), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void paintAdvice(QPainter &painter, const QRectF &area, const QString &text, const Inks &inks)
{
    paintEmptyState(painter, QRectF(area.topLeft(), QSizeF(area.width(), 70)).toRect(), text, inks);
}

QString outputLabel(Slot slot, const QString &name)
{
    return (QString::number(slot.number()) + u' ' + name).trimmed();
}

void paintTargetRing(QPainter &painter, QPointF at, const QColor &color, double radius)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    // The rim keeps it in sight on art of its own color.
    for (const QPen &pen : {QPen(QColor(0, 0, 0, 130), 3.5), QPen(color, 1.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(at + QPointF(0.5, 0.5), radius, radius);
    }
    painter.restore();
}

void paintOutline(QPainter &painter, const QRectF &frame, const Inks &inks, Qt::PenStyle style)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(inks.paper, 0));
    painter.drawRect(style == Qt::SolidLine ? frame.adjusted(-1, -1, 1, 1) : frame);
    painter.setPen(QPen(inks.line, 0, style));
    painter.drawRect(frame);
}

} // namespace yard
