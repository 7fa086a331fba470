#include "core/formats/svg/svg_filter.h"

#include <QHash>
#include <QXmlStreamAttribute>
#include <QXmlStreamAttributes>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace yard {
namespace {

class SvgFilter {
public:
    explicit SvgFilter(const QString &text) : m_reader(text), m_writer(&m_result.xml) {}

    FilteredSvg run()
    {
        if (m_reader.readNextStartElement()) {
            if (m_reader.name() != u"svg")
                fail(FormatText::tr("this is not an SVG drawing"));
            m_result.isOurs = m_reader.attributes().hasAttribute(svgSignature);
            readElement({});
        }
        if (m_reader.hasError())
            fail(FormatText::tr("the SVG is damaged or cut short: %1").arg(m_reader.errorString()));
        checkedSize(0, 0);
        return m_result;
    }

private:
    static constexpr int deepest = 100;
    static constexpr qint64 mostElements = 100'000;

    /// An element, with its children and what it uses.
    struct Node {
        QList<qsizetype> children;
        QString used;
    };

    [[noreturn]] void fail(const QString &message) const { throw Error{message, int(m_reader.lineNumber())}; }

    void leaveOut(const QString &what)
    {
        const QString message = FormatText::tr("%1 was left out").arg(what);
        if (!findBy(m_result.warnings, &Error::message, message))
            m_result.warnings.append({message, int(m_reader.lineNumber())});
    }

    void readElement(const QList<qsizetype> &ancestors)
    {
        static const QStringList kept{"svg",  "g",    "a",      "switch",  "defs", "symbol",   "use",
                                      "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"};
        static const QStringList missed{"text",   "image",  "clipPath",      "mask",    "pattern",
                                        "marker", "filter", "foreignObject", "flowRoot"};
        const QString name = m_reader.name().toString();
        const QXmlStreamAttributes attributes = m_reader.attributes();
        if (name == "style")
            return m_writer.writeTextElement(name, m_reader.readElementText().replace("@import", "@skipped"));
        if (missed.contains(name))
            leaveOut(u'<' + name + u'>');
        if (!kept.contains(name) || noteOutput(attributes))
            return m_reader.skipCurrentElement();
        if (ancestors.size() > deepest || m_nodes.size() > mostElements)
            fail(FormatText::tr("the SVG has more than %1 elements or %2 levels")
                     .arg(mostElements)
                     .arg(deepest));

        const qsizetype own = m_nodes.size();
        m_nodes.append(Node());
        if (!ancestors.isEmpty())
            m_nodes[ancestors.last()].children.append(own);
        if (name == "symbol")
            m_writer.writeStartElement("defs");
        const bool isGroup = name == "symbol" || name == "a" || (name == "svg" && own > 0);
        m_writer.writeStartElement(isGroup ? "g" : name);
        writeAttributes(name, attributes);
        while (m_reader.readNextStartElement())
            readElement(ancestors + QList{own});
        m_writer.writeEndElement();
        if (name == "symbol")
            m_writer.writeEndElement();
    }

    void writeAttributes(const QString &element, const QXmlStreamAttributes &attributes)
    {
        const bool isRoot = m_nodes.size() == 1;
        if (isRoot) {
            // The drawing is fitted afterward, so its page does not matter.
            m_writer.writeAttribute("viewBox", "0 0 100 100");
            m_writer.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
        } else if (element == "svg" || (element == "symbol" && attributes.hasAttribute("viewBox"))) {
            leaveOut(FormatText::tr("the placing of an inner <%1>").arg(element));
        }
        for (const QXmlStreamAttribute &attribute : attributes) {
            const QString name = attribute.name().toString();
            const QString value = attribute.value().toString();
            if (name == "id")
                m_ids.insert(u'#' + value, m_nodes.size() - 1);
            if (name == "href" && value.startsWith(u'#') && m_nodes.last().used.isEmpty())
                m_writer.writeAttribute("xlink:href", m_nodes.last().used = value);
            else if (name == "href" && element == "use")
                leaveOut(FormatText::tr("a part of another file"));
            else if (attribute.prefix().isEmpty() &&
                     !(isRoot && QStringList{"viewBox", "width", "height"}.contains(name)))
                m_writer.writeAttribute(name, value);
        }
    }

    bool noteOutput(const QXmlStreamAttributes &attributes)
    {
        const int slot = attributes.value(svgSlot).toInt();
        if (!m_result.isOurs || !attributes.hasAttribute(svgSlot) || slot < 0 || slot >= slotCount)
            return false;
        const QPoint at(attributes.value("cx").toShort(), -attributes.value("cy").toShort());
        m_result.outputs.append({Slot(slot), attributes.value(svgSlotName).toString(), at});
        return true;
    }

    /// The elements that drawing this one takes, since <use> can multiply them without end.
    qint64 checkedSize(qsizetype index, int depth) const
    {
        const Node &node = m_nodes[index];
        qint64 size = 1;
        for (const qsizetype child :
             m_ids.contains(node.used) ? node.children + QList{m_ids[node.used]} : node.children) {
            size += depth < 2 * deepest ? checkedSize(child, depth + 1) : mostElements;
            if (size > mostElements)
                throw Error{
                    FormatText::tr("the SVG's <use> elements refer to themselves or multiply too far")};
        }
        return size;
    }

    FilteredSvg m_result;
    QXmlStreamReader m_reader;
    QXmlStreamWriter m_writer;
    QList<Node> m_nodes;
    QHash<QString, qsizetype> m_ids;
};

} // namespace

FilteredSvg filterSvg(const QString &text)
{
    return SvgFilter(text.trimmed()).run();
}

} // namespace yard
