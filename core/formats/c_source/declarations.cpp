#include "core/formats/c_source/declarations.h"

#include <QSet>

namespace yard::c {
namespace {

class DeclarationScanner {
public:
    explicit DeclarationScanner(const Tokens &tokens) : m_cursor(tokens) {}

    QList<PointArray> run()
    {
        while (!m_cursor.atEnd())
            step(m_cursor.take());
        return m_arrays;
    }

private:
    bool isPointType(const Token &token) const { return m_pointTypes.contains(token.text); }

    void step(const Token &token)
    {
        if (token.is("{")) {
            m_constants.enterScope({});
        } else if (token.is("}")) {
            m_constants.leaveScope();
        } else if (token.is("namespace") || token.is("struct") || token.is("class")) {
            enterNamedScope();
        } else if (token.is("enum")) {
            noteConstants(m_constants.readEnum(m_cursor));
        } else if (token.is("const") || token.is("constexpr")) {
            noteConstants(m_constants.readVariables(m_cursor));
        } else if (token.is("typedef") || token.is("using")) {
            noteAlias();
        } else if (token.is("<") && (isPointType(m_cursor.peek()) ||
                                     (m_cursor.peek().is("const") && isPointType(m_cursor.peek(1))))) {
            readContainer();
        } else if (isPointType(token)) {
            readDeclarators(std::nullopt);
        }
    }

    void enterNamedScope()
    {
        Cursor ahead = m_cursor;
        QByteArray name = ahead.take().text;
        while (ahead.accept("::"))
            name += "::" + ahead.take().text;
        if (name != "{" && ahead.accept("{")) {
            m_constants.enterScope(name);
            m_cursor = ahead;
        }
    }

    void noteConstants(const QList<Constants::Constant> &constants)
    {
        if (!m_arrays.isEmpty())
            m_arrays.last().constantsAfter += constants;
    }

    /// `typedef short_point Name;` or `using Name = short_point;`
    void noteAlias()
    {
        Cursor ahead = m_cursor;
        ahead.accept("const");
        ahead.accept("struct");
        if (isPointType(ahead.peek()) && ahead.peek(1).isName() && ahead.peek(2).is(";"))
            m_pointTypes.insert(ahead.peek(1).text);
        else if (ahead.peek(1).is("=") && isPointType(ahead.peek(2)) && ahead.peek(3).is(";"))
            m_pointTypes.insert(ahead.peek().text);
    }

    /// The rest of `std::array<short_point, 6> name{...}` or `std::vector<short_point> name{...}`.
    void readContainer()
    {
        m_cursor.accept("const");
        m_cursor.take();
        const bool sized = m_cursor.accept(",");
        Tokens size;
        while (sized && !m_cursor.atEnd() && !m_cursor.peek().is(">") && !m_cursor.peek().is(";"))
            size.append(m_cursor.take());
        if (m_cursor.accept(">"))
            readDeclarators(size);
    }

    /// `containerSize` has the tokens of a std::array's size, or none for another container.
    void readDeclarators(const std::optional<Tokens> &containerSize)
    {
        do {
            const Token name = takeNames();
            QList<Tokens> extents = takeExtents();
            if (containerSize && extents.isEmpty())
                extents.append(*containerSize);
            takeNames();
            const bool assigned = m_cursor.accept("=");
            if (!name.isName() || extents.isEmpty())
                return;
            if (assigned && m_cursor.atEnd())
                m_cursor.expect("{");
            if (m_cursor.peek().is("{"))
                readArray(name, extents, containerSize && !containerSize->isEmpty());
        } while (m_cursor.accept(",") && !isPointType(m_cursor.peek()));
    }

    /// Takes a name with the qualifiers and attributes around it, and gives the name.
    Token takeNames()
    {
        Token name;
        for (;;) {
            const Token &token = m_cursor.peek();
            if (token.is("[") && m_cursor.peek(1).is("[")) {
                m_cursor.skipGroup();
            } else if ((token.text.startsWith("__") || token.is("alignas") || token.is("_Alignas")) &&
                       m_cursor.peek(1).is("(")) {
                m_cursor.take();
                m_cursor.skipGroup();
            } else if (token.isName() || token.is("::")) {
                name = m_cursor.take().is("PROGMEM") ? name : token;
            } else {
                return name;
            }
        }
    }

    QList<Tokens> takeExtents()
    {
        QList<Tokens> extents;
        while (!m_cursor.peek(1).is("[") && m_cursor.accept("[")) {
            extents.append(Tokens());
            while (!m_cursor.atEnd() && !m_cursor.accept("]"))
                extents.last().append(m_cursor.take());
        }
        return extents;
    }

    void readArray(const Token &name, const QList<Tokens> &extents, bool wrapped)
    {
        if (extents.size() > 2)
            throw Error{FormatText::tr("an array of shapes may have two dimensions at most"), name.line};
        const Lookup lookup = m_constants.lookup();
        ArrayType type{{}, "short_point", {"x", "y", "bits"}, wrapped};
        for (const Tokens &tokens : extents) {
            Cursor cursor(tokens);
            const Result<qint64> extent = attempt([&] { return evaluate(cursor, lookup); });
            // The outermost size changes no value, so it may come from a file that we do not read.
            if (!type.extents.isEmpty() && (!extent || *extent <= 0))
                throw Error{extent ? FormatText::tr("the array has no room") : extent.error().message,
                            name.line};
            type.extents.append(extent ? std::max<qint64>(*extent, 0) : 0);
        }
        m_arrays.append(
            {QString::fromUtf8(name.text), name.line, type.extents, readInitializer(m_cursor, type, lookup)});
    }

    Cursor m_cursor;
    Constants m_constants;
    QSet<QByteArray> m_pointTypes{"short_point"};
    QList<PointArray> m_arrays;
};

} // namespace

QList<PointArray> findPointArrays(const Tokens &tokens)
{
    return DeclarationScanner(tokens).run();
}

} // namespace yard::c
