#include "core/formats/json_text.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <QByteArrayList>

namespace yard {

JsonText::JsonText(const QJsonValue &value)
    : m_lines{{value.isDouble()
                   ? QByteArray::number(value.toInteger())
                   : QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).chopped(1).mid(1)}}
{
}

JsonText JsonText::inlineArray(const QList<JsonText> &elements)
{
    return onOneLine('[', elements, ']');
}

JsonText JsonText::inlineObject(const Members &members)
{
    return onOneLine('{', labeled(members), '}');
}

JsonText JsonText::array(const QList<JsonText> &elements)
{
    return onLines('[', elements, ']');
}

JsonText JsonText::object(const Members &members)
{
    return onLines('{', labeled(members), '}');
}

QByteArray JsonText::toUtf8() const
{
    qsizetype size = 0;
    for (const Line &line : m_lines)
        size += 2 * line.depth + line.text.size() + 2;
    QByteArray text;
    text.reserve(size);
    for (const Line &line : m_lines)
        text.append(2 * line.depth, ' ').append(line.text).append(line.hasComma ? ",\n" : "\n");
    return text;
}

QList<JsonText> JsonText::labeled(const Members &members)
{
    QList<JsonText> elements;
    for (const auto &[key, value] : members) {
        elements.append(value);
        elements.last().m_lines.first().text.prepend('"' + QByteArray(key) + "\": ");
    }
    return elements;
}

JsonText JsonText::onOneLine(char open, const QList<JsonText> &elements, char close)
{
    QByteArrayList parts;
    for (const JsonText &element : elements)
        parts.append(element.m_lines.first().text);
    return JsonText(QList{Line{open + parts.join(", ") + close}});
}

JsonText JsonText::onLines(char open, const QList<JsonText> &elements, char close)
{
    if (elements.isEmpty())
        return onOneLine(open, elements, close);
    QList<Line> lines{{QByteArray(1, open)}};
    for (const JsonText &element : elements) {
        for (const Line &line : element.m_lines)
            lines.append({line.text, line.depth + 1, line.hasComma});
        lines.last().hasComma = &element != &elements.last();
    }
    lines.append({QByteArray(1, close)});
    return JsonText(lines);
}

} // namespace yard
