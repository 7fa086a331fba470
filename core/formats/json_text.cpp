#include "core/formats/json_text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace yard {

JsonText::JsonText(const QJsonValue &value)
    : m_text(value.isDouble()
                 ? QByteArray::number(value.toInteger())
                 : QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).chopped(1).mid(1))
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
    return m_text + '\n';
}

QList<JsonText> JsonText::labeled(const Members &members)
{
    QList<JsonText> elements;
    for (const auto &[key, value] : members) {
        elements.append(value);
        elements.last().m_text.prepend('"' + QByteArray(key) + "\": ");
    }
    return elements;
}

JsonText JsonText::onOneLine(char open, const QList<JsonText> &elements, char close)
{
    QByteArrayList parts;
    for (const JsonText &element : elements)
        parts.append(element.m_text);
    JsonText joined;
    joined.m_text = open + parts.join(", ") + close;
    return joined;
}

JsonText JsonText::onLines(char open, const QList<JsonText> &elements, char close)
{
    if (elements.isEmpty())
        return onOneLine(open, elements, close);
    QByteArrayList parts;
    for (const JsonText &element : elements)
        parts.append(element.m_text);
    JsonText joined;
    joined.m_text = parts.join(",\n").prepend('\n').prepend(open).replace('\n', "\n  ") + '\n' + close;
    return joined;
}

} // namespace yard
