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
    const int stride = sheet.pixels.size().width();
    QString code = QStringLiteral("sy::%1(%2, %3, %4, %5)")
                       .arg(m_inFlash ? "FlashSprite" : "Sprite",
                            data(symbols.of(art.item), qint64(area.y()) * stride + area.x()))
                       .arg(area.width())
                       .arg(area.height())
                       .arg(stride);
    if (sheet.transparent)
        code += QStringLiteral(".withTransparent(%1)").arg(*sheet.transparent);
    if (const QPoint pivot = sheet.pivotOf(art.cell); pivot != sheet.centerPivot())
        code += QStringLiteral(".withPivot(sy::Pivot::inHalves(%1, %2))").arg(pivot.x()).arg(pivot.y());
    return code;
}

QString DrawingCode::angle(Angle value)
{
    return QStringLiteral("sy::Angle(%1)").arg(signedUnits(value));
}

} // namespace yard
