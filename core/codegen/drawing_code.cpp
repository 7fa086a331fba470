#include "core/codegen/drawing_code.h"

#include <QStringLiteral>

namespace yard {

DrawingCode::DrawingCode(const Document &source, const Symbols &names, const ExportSettings &settings)
    : document(source), symbols(names),
      m_scope(settings.namespaceName.isEmpty() ? "::" : "::" + settings.namespaceName + "::"),
      m_inFlash(settings.progmem)
{
}

QString DrawingCode::data(const QString &symbol, qint64 offset) const
{
    const QString address = qualified(symbol) + (offset == 0 ? QString() : " + " + QString::number(offset));
    return m_inFlash ? "sy::inFlash(" + address + u')' : address;
}

QString DrawingCode::sprite(ArtRef art) const
{
    const Sheet &sheet = *document.sheet(art.item);
    const QRect area = sheet.cellRect(art.cell);
    QString code = spriteAt(
        sheet, data(symbols.of(art.item), qint64(area.y()) * sheet.pixels.size().width() + area.x()));
    if (const QPoint pivot = sheet.pivotOf(art.cell); pivot != sheet.centerPivot())
        code += QStringLiteral(".withPivot(sy::Pivot::inHalves(%1, %2))").arg(pivot.x()).arg(pivot.y());
    return code;
}

QString DrawingCode::sprite(ItemId sheet, const QString &column, const QString &row) const
{
    const Sheet &own = *document.sheet(sheet);
    const qint64 stride = own.pixels.size().width();
    const QString first = data(symbols.of(sheet), own.offset.y() * stride + own.offset.x());
    const QString code =
        spriteAt(own, QStringLiteral("%1 + intptr_t(%2 * %3L + %4 * %5L)")
                          .arg(first, row, QString::number(own.pitch().height() * stride), column)
                          .arg(own.pitch().width()));
    const QString pivot = data(symbols.of(sheet, "pivots") + u'[' + row + "][" + column + u']');
    return own.hasPivots() ? code + QStringLiteral(".withPivot(sy::Pivot::inHalves(%1[0], %1[1]))").arg(pivot)
                           : code;
}

QString DrawingCode::spriteAt(const Sheet &sheet, const QString &address) const
{
    const QString code = QStringLiteral("sy::%1(%2, %3, %4, %5)")
                             .arg(m_inFlash ? "FlashSprite" : "Sprite", address)
                             .arg(sheet.cellSize.width())
                             .arg(sheet.cellSize.height())
                             .arg(sheet.pixels.size().width());
    return sheet.transparent ? code + QStringLiteral(".withTransparent(%1)").arg(*sheet.transparent) : code;
}

QString DrawingCode::angle(Angle value)
{
    return QStringLiteral("sy::Angle(%1)").arg(signedUnits(value));
}

} // namespace yard
