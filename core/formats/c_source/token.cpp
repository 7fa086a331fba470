#include "core/formats/c_source/token.h"

namespace yard::c {

Cursor::Cursor(Tokens tokens) : m_tokens(std::move(tokens))
{
    m_end.line = m_tokens.isEmpty() ? 1 : m_tokens.constLast().line;
}

const Token &Cursor::peek(qsizetype ahead) const
{
    return m_position + ahead < m_tokens.size() ? m_tokens.at(m_position + ahead) : m_end;
}

const Token &Cursor::take()
{
    const Token &token = peek();
    ++m_position;
    return token;
}

Span Cursor::spanFrom(const Token &first) const
{
    return {first.span.begin, m_tokens.value(m_position - 1).span.end};
}

bool Cursor::accept(QByteArrayView text)
{
    const bool found = peek().is(text);
    m_position += found ? 1 : 0;
    return found;
}

void Cursor::expect(QByteArrayView text)
{
    if (!accept(text))
        failExpecting(u'\'' + QString::fromLatin1(text) + u'\'');
}

void Cursor::skipGroup()
{
    int depth = 0;
    do {
        const Token &token = take();
        depth += token.is("(") || token.is("[") || token.is("{") ? 1 : 0;
        depth -= token.is(")") || token.is("]") || token.is("}") ? 1 : 0;
    } while (depth > 0 && !atEnd());
}

void Cursor::fail(const QString &message) const
{
    throw Error{message, peek().line};
}

void Cursor::failExpecting(const QString &what) const
{
    if (atEnd())
        fail(FormatText::tr("the text is cut short: expected %1").arg(what));
    const QString found = QString::fromUtf8(peek().text).left(40);
    if (found.contains(QChar::ReplacementCharacter))
        fail(FormatText::tr("expected %1 but found a byte that is not UTF-8; save the file in that encoding")
                 .arg(what));
    fail(FormatText::tr("expected %1 but found '%2'").arg(what, found));
}

} // namespace yard::c
