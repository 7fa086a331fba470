#include "core/codegen/rig_code.h"

#include "core/codegen/source_text.h"
#include "core/model/outputs.h"

#include <QStringLiteral>

namespace yard {
namespace {

class RigWriter {
public:
    RigWriter(CodeWriter &code, const Item &item, const DrawingCode &drawing)
        : m_code(code), m_item(item), m_rig(*item.rig()), m_drawing(drawing), m_members(poseMembers(m_rig)),
          m_outputs(outputsOf(drawing.document, m_rig))
    {
    }

    void write()
    {
        const Symbols &symbols = m_drawing.symbols;
        const QString pose = symbols.of(m_item.id, "pose");
        const QString points = symbols.of(m_item.id, "points");
        writePose(pose);
        writePoints(points);
        m_code.line(
            QStringLiteral(
                "static inline %1 %2(const spriteyard::Target &target, const spriteyard::Pose &origin,")
                .arg(points, symbols.of(m_item.id, "draw")));
        m_code.line(QStringLiteral("        const %1 &pose = %1())\n{").arg(m_drawing.qualified(pose)));
        m_code.line("    namespace sy = spriteyard;");
        for (const int index : m_rig.parentsFirst())
            placePart(index);
        for (int index = 0; index < m_rig.parts.size(); ++index)
            drawPart(index);
        m_code.line(m_outputs.isEmpty() ? "    return {};\n}" : "    return {");
        for (const RigOutput &output : std::as_const(m_outputs))
            m_code.line("        " + landing(output.mount) + u',');
        if (!m_outputs.isEmpty())
            m_code.line("    };\n}");
    }

private:
    QString local(int index, const char *suffix) const
    {
        return m_members[index] + (m_members[index].endsWith(u'_') ? "" : "_") + suffix +
               (m_members[index].endsWith(u'_') ? "_" : "");
    }
    bool isCell(int index) const { return m_drawing.document.sheet(m_rig.parts[index].art.item) != nullptr; }

    void writePose(const QString &name)
    {
        m_code.line("struct " + name + " {");
        for (int index = 0; index < m_rig.parts.size(); ++index) {
            const Part &part = m_rig.parts[index];
            m_code.line(QStringLiteral("    spriteyard::Angle %1{%2};%3")
                            .arg(m_members[index])
                            .arg(signedUnits(part.angle))
                            .arg(part.absolute ? " // On screen, not on its parent." : ""));
        }
        m_code.line("    int32_t frame{0}; // Count it up to turn the parts that spin.\n};");
    }

    void writePoints(const QString &name)
    {
        UniqueNames names;
        m_code.line("struct " + name + " {");
        for (const RigOutput &output : std::as_const(m_outputs))
            m_code.line("    spriteyard::Position " + names.claim(identifierFor(output.name)) + u';');
        m_code.line("};");
    }

    QString landing(Mount mount) const
    {
        const int index = m_rig.indexOf(mount.part);
        if (index < 0)
            return "origin.at";
        const std::optional<Output> output = outputOf(m_drawing.document, m_rig.parts[index].art, mount.slot);
        if (!output)
            return local(index, "at") + ".at";
        return QStringLiteral("sy::landing(%1%2, %3, %4, target.aspect)")
            .arg(isCell(index) ? local(index, "sprite") + ", " : QString(), local(index, "at"))
            .arg(output->at.x())
            .arg(output->at.y());
    }

    void placePart(int index)
    {
        const Part &part = m_rig.parts[index];
        QString joint = part.absolute ? "sy::Joint::absolute()" : "sy::Joint::relative()";
        if (part.limits)
            joint += QStringLiteral(".limited(%1, %2)")
                         .arg(DrawingCode::angle(part.limits->least), DrawingCode::angle(part.limits->most));
        if (part.spin != 0)
            joint += QStringLiteral(".spinning(%1)").arg(part.spin);
        if (isCell(index) && m_drawing.document.art(part.art))
            m_code.line(QStringLiteral("    const auto %1 = %2;")
                            .arg(local(index, "sprite"), m_drawing.sprite(part.art)));
        m_code.line(
            QStringLiteral("    const sy::Pose %1 = %2.attach(\n        %3, %4, pose.%5, pose.frame);")
                .arg(local(index, "at"), joint,
                     part.mount.part ? local(m_rig.indexOf(part.mount.part), "at") : "origin",
                     landing(part.mount), m_members[index]));
    }

    void drawPart(int index)
    {
        const Part &part = m_rig.parts[index];
        if (!m_drawing.document.art(part.art))
            m_code.line(
                QStringLiteral("    (void)target, (void)%1; // Its art is missing.").arg(local(index, "at")));
        else if (isCell(index))
            m_code.line(QStringLiteral("    sy::drawSprite(target, %1, %2);")
                            .arg(local(index, "sprite"), local(index, "at")));
        else
            m_code.line(QStringLiteral("    sy::drawShape(target, %1, %2, sy::Pen(%3));")
                            .arg(m_drawing.data(m_drawing.symbols.of(part.art.item)), local(index, "at"))
                            .arg(part.color));
    }

    CodeWriter &m_code;
    const Item &m_item;
    const Rig &m_rig;
    const DrawingCode &m_drawing;
    QStringList m_members;
    QList<RigOutput> m_outputs;
};

} // namespace

QStringList poseMembers(const Rig &rig)
{
    UniqueNames names;
    names.claim("frame");
    QStringList members;
    for (const Part &part : rig.parts)
        members.append(names.claim(identifierFor(part.name)));
    return members;
}

void writeRig(CodeWriter &code, const Item &item, const DrawingCode &drawing)
{
    RigWriter(code, item, drawing).write();
}

} // namespace yard
