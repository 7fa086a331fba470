#pragma once

#include <QJsonValue>
#include <QStringList>

namespace yard {

/// JSON laid out by the caller, since QJsonDocument sorts keys and gives every number a line of its own.
class JsonText {
public:
    using Members = QList<std::pair<const char *, JsonText>>;

    JsonText(int number) : JsonText(QJsonValue(number)) {}
    JsonText(const QString &text) : JsonText(QJsonValue(text)) {}
    /// On one line.
    JsonText(const QJsonValue &value);

    template <class T>
    static JsonText numberOrNull(std::optional<T> number)
    {
        return number ? QJsonValue(int(*number)) : QJsonValue();
    }

    static JsonText inlineArray(const QList<JsonText> &elements);
    static JsonText inlineObject(const Members &members);
    /// An element or member to a line.
    static JsonText array(const QList<JsonText> &elements);
    static JsonText object(const Members &members);

    QByteArray toUtf8() const;

private:
    JsonText() = default;

    static QList<JsonText> labeled(const Members &members);
    static JsonText onOneLine(char open, const QList<JsonText> &elements, char close);
    static JsonText onLines(char open, const QList<JsonText> &elements, char close);

    QByteArray m_text;
};

} // namespace yard
