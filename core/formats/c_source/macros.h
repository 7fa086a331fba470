#pragma once

#include "core/formats/c_source/token.h"

#include <QHash>

#include <QByteArrayList>

namespace yard::c {

/// The #defines in force. The operators # and ## are left as they are.
class Macros {
public:
    /// `cursor` holds the rest of a #define line.
    void define(Cursor &cursor);
    void undefine(const QByteArray &name) { m_macros.remove(name); }
    bool isDefined(const QByteArray &name) const { return m_macros.contains(name); }

    /// What a macro gives takes the line and the span of its use. Throws Error.
    Tokens expand(const Tokens &tokens, int depth = 0);

private:
    struct Macro {
        std::optional<QByteArrayList> parameters;
        Tokens body;
    };

    Tokens expandUse(const Token &use, const Macro &macro, Cursor &cursor, int depth);

    QHash<QByteArray, Macro> m_macros;
    /// A macro is not expanded inside itself.
    QByteArrayList m_expanding;
    /// Bounds the time and memory that macros which multiply each other can take.
    qsizetype m_tokensLeft = 2'000'000;
};

} // namespace yard::c
