#include "core/formats/c_source/color_names.h"

#include <QColor>
#include <QRegularExpression>

namespace yard::c {
namespace {

constexpr qint64 firstStandIn = -0x7000'0000;

} // namespace

std::optional<qint64> standInFor(const QByteArray &name)
{
    static const QRegularExpression prefix("^(TFT|LCD|COLOU?R|GFX|ILI\\w{4}|ST\\w{4}|SSD\\w{4})_");
    const QString plain = QString::fromUtf8(name).remove(prefix).remove(u'_');
    // Displays mean the full primary, where the web means half of it.
    const QColor color = plain == "GREEN" ? QColor(0, 255, 0) : QColor::fromString(plain);
    if (!color.isValid() || color.alpha() != 255 || plain != plain.toUpper())
        return std::nullopt;
    return firstStandIn + (color.rgb() & 0xFFFFFF);
}

std::optional<QRgb> colorOfStandIn(qint64 value)
{
    if (value < firstStandIn || value > firstStandIn + 0xFFFFFF)
        return std::nullopt;
    return QRgb(value - firstStandIn) | 0xFF000000;
}

} // namespace yard::c
