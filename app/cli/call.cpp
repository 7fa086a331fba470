#include "app/cli/call.h"

namespace yard::cli {

QString Call::file() const
{
    if (files().size() != 1)
        throw WrongCall{Text::tr("give exactly one input file")};
    return files().constFirst();
}

QString Call::output() const
{
    if (text("output").value_or(QString()).isEmpty())
        throw WrongCall{Text::tr("name the output file with -o")};
    return m_parser.value("output");
}

bool Call::has(const QString &option) const
{
    const QStringList given = m_parser.optionNames();
    return given.contains(option) || (option == "output" && given.contains("o"));
}

std::optional<QString> Call::text(const QString &option) const
{
    return has(option) ? std::optional(m_parser.value(option)) : std::nullopt;
}

std::optional<int> Call::number(const QString &option, int least, int most) const
{
    if (!has(option))
        return std::nullopt;
    bool valid = false;
    const int value = m_parser.value(option).toInt(&valid);
    if (!valid || value < least || value > most)
        refuse(option, Text::tr("a whole number from %1 to %2").arg(least).arg(most));
    return value;
}

std::optional<ColorIndex> Call::colorIndex(const QString &option) const
{
    const std::optional<int> value = number(option, 0, 255);
    return value ? std::optional(ColorIndex(*value)) : std::nullopt;
}

std::optional<QPoint> Call::point(const QString &option) const
{
    return pair(option, u',', Text::tr("two whole numbers with a comma between"));
}

std::optional<QSize> Call::size(const QString &option) const
{
    const QString wanted =
        Text::tr("a size such as 64x40, of 1 to %1 pixels a side and at most %2 megapixels")
            .arg(maxPictureSide)
            .arg(maxPictureArea >> 20);
    const std::optional<QPoint> sides = pair(option, u'x', wanted);
    if (sides && !isValidPictureSize(sides->x(), sides->y()))
        refuse(option, wanted);
    return sides ? std::optional(QSize(sides->x(), sides->y())) : std::nullopt;
}

void Call::refuse(const QString &option, const QString &wanted) const
{
    throw WrongCall{Text::tr("--%1 must be %2, not '%3'").arg(option, wanted, m_parser.value(option))};
}

void Call::warn(const QList<Error> &warnings) const
{
    for (const Error &warning : warnings)
        m_console.errors
            << Error{Text::tr("warning: %1").arg(warning.message), warning.line, warning.file}.toString()
            << '\n';
}

std::optional<QPoint> Call::pair(const QString &option, QChar separator, const QString &wanted) const
{
    if (!has(option))
        return std::nullopt;
    const QStringList parts = m_parser.value(option).toLower().split(separator);
    bool validX = false;
    bool validY = false;
    const QPoint value(parts.value(0).toInt(&validX), parts.value(1).toInt(&validY));
    if (parts.size() != 2 || !validX || !validY)
        refuse(option, wanted);
    return value;
}

} // namespace yard::cli
