#pragma once

#include <QJsonValue>
#include <QStringList>

#include <optional>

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

    /// Their elements must be of one line.
    static JsonText inlineArray(const QList<JsonText> &elements);
    static JsonText inlineObject(const Members &members);
    /// An element or member to a line.
    static JsonText array(const QList<JsonText> &elements);
    static JsonText object(const Members &members);

    QByteArray toUtf8() const;

private:
    /// Nesting shares the text rather than copying it, which matters for a large sheet.
    struct Line {
        QByteArray text;
        int depth = 0;
        bool hasComma = false;
    };

    explicit JsonText(QList<Line> lines) : m_lines(std::move(lines)) {}

    static QList<JsonText> labeled(const Members &members);
    static JsonText onOneLine(char open, const QList<JsonText> &elements, char close);
    static JsonText onLines(char open, const QList<JsonText> &elements, char close);

    QList<Line> m_lines;
};

} // namespace yard
