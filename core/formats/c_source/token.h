#pragma once

#include "core/formats/loaded.h"

#include <QByteArrayView>

namespace yard::c {

/// Bytes of the source, without `end`.
struct Span {
    int begin = 0;
    int end = 0;
};

struct Token {
    enum class Kind : quint8 { Name, Number, Character, String, Symbol, End };

    Kind kind = Kind::End;
    QByteArray text = {};
    int line = 0;
    bool startsLine = false;
    bool followsSpace = false;
    Span span = {};

    bool is(QByteArrayView wanted) const { return text == wanted; }
    bool isName() const { return kind == Kind::Name; }
};

using Tokens = QList<Token>;

/// A reading position in a list of tokens. Past the last one it gives a token of Kind::End.
class Cursor {
public:
    explicit Cursor(Tokens tokens);

    const Token &peek(qsizetype ahead = 0) const;
    const Token &take();
    /// From the start of `first` to the end of the last token taken.
    Span spanFrom(const Token &first) const;
    bool atEnd() const { return peek().kind == Token::Kind::End; }

    /// Takes the next token if it is `text`.
    bool accept(QByteArrayView text);
    void expect(QByteArrayView text);
    /// At an opening parenthesis, bracket or brace, moves past its partner.
    void skipGroup();

    /// Throws an Error at the next token's line.
    [[noreturn]] void fail(const QString &message) const;
    [[noreturn]] void failExpecting(const QString &what) const;

private:
    Tokens m_tokens;
    Token m_end;
    qsizetype m_position = 0;
};

/// How deep expressions, macros and initializers may nest.
inline constexpr int deepestNesting = 200;

} // namespace yard::c
