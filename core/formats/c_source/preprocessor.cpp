#include "core/formats/c_source/preprocessor.h"

#include "core/formats/c_source/expression.h"
#include "core/formats/c_source/macros.h"

namespace yard::c {
namespace {

class Preprocessor {
public:
    Tokens run(const Tokens &tokens)
    {
        for (Cursor cursor(tokens); !cursor.atEnd();) {
            const Token &token = cursor.take();
            if (token.startsLine && token.is("#")) {
                Tokens line;
                while (!cursor.atEnd() && !cursor.peek().startsLine)
                    line.append(cursor.take());
                expandPending();
                follow(Cursor(line));
            } else if (isActive()) {
                m_pending.append(token);
            }
        }
        if (!m_branches.isEmpty())
            throw Error{FormatText::tr("this #if has no #endif, so the file may be cut short"),
                        m_branches.last().line};
        expandPending();
        return m_result;
    }

private:
    struct Branch {
        int line;
        bool active;
        /// No later #elif or #else can become active.
        bool settled;
    };

    bool isActive() const { return m_branches.isEmpty() || m_branches.last().active; }
    void expandPending() { m_result += m_macros.expand(std::exchange(m_pending, {})); }

    void follow(Cursor cursor)
    {
        const Token directive = cursor.take();
        if (directive.is("if") || directive.is("ifdef") || directive.is("ifndef")) {
            m_branches.append({directive.line, false, !isActive()});
            enterBranch(directive.text, cursor);
        } else if (directive.text.startsWith("elif") || directive.is("else") || directive.is("endif")) {
            if (m_branches.isEmpty())
                throw Error{FormatText::tr("this #%1 has no #if").arg(QString::fromUtf8(directive.text)),
                            directive.line};
            if (directive.is("endif"))
                m_branches.removeLast();
            else
                enterBranch(directive.text, cursor);
        } else if (isActive() && directive.is("define")) {
            m_macros.define(cursor);
        } else if (isActive() && directive.is("undef")) {
            m_macros.undefine(cursor.take().text);
        }
    }

    void enterBranch(const QByteArray &directive, Cursor &cursor)
    {
        Branch &branch = m_branches.last();
        branch.active = !branch.settled && holds(directive, cursor);
        branch.settled = branch.settled || branch.active;
    }

    bool holds(const QByteArray &directive, Cursor &cursor)
    {
        if (directive == "else")
            return true;
        if (directive.endsWith("def"))
            return m_macros.isDefined(cursor.take().text) != directive.endsWith("ndef");

        Tokens condition;
        while (!cursor.atEnd()) {
            Token token = cursor.take();
            if (token.is("defined")) {
                const bool parenthesized = cursor.accept("(");
                token = {Token::Kind::Number, m_macros.isDefined(cursor.take().text) ? "1" : "0", token.line};
                if (parenthesized)
                    cursor.expect(")");
            } else if (token.text.startsWith("__has_") && cursor.peek().is("(")) {
                cursor.skipGroup();
            }
            condition.append(token);
        }
        Cursor expanded(m_macros.expand(condition));
        return evaluate(expanded, [](const QByteArray &) { return 0; }) != 0;
    }

    Macros m_macros;
    QList<Branch> m_branches;
    Tokens m_pending;
    Tokens m_result;
};

} // namespace

Tokens preprocess(const Tokens &tokens)
{
    return Preprocessor().run(tokens);
}

} // namespace yard::c
