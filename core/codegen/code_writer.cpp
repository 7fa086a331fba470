#include "core/codegen/code_writer.h"

namespace yard {

void CodeWriter::line(const QString &text)
{
    m_text += text + u'\n';
}

void CodeWriter::openArray(const QString &type, const QString &declarator, bool classic)
{
    const bool isC = m_settings.language == Language::C;
    QStringList words{type, declarator};
    if (!isC || !classic || m_settings.progmem)
        words.prepend("const");
    if (isC)
        words.prepend("SPRITEYARD_STATIC");
    if (m_settings.progmem)
        words.append("SPRITEYARD_FLASH");
    line(words.join(u' ') + " = {");
}

void CodeWriter::elements(const QStringList &values, const QString &remark)
{
    constexpr qsizetype pageWidth = 100;
    const QString indent(3, u' ');
    QString row = indent;
    for (const QString &value : values) {
        if (row.size() + value.size() + 2 > pageWidth)
            line(std::exchange(row, indent));
        row += u' ' + value + u',';
    }
    line(remark.isEmpty() ? row : row + " // " + remark);
}

void CodeWriter::closeArray()
{
    line("};");
}

void CodeWriter::constants(const QList<std::pair<QString, qint64>> &values)
{
    for (const auto &[name, value] : values) {
        // An int may have only 16 bits.
        const bool isLong = value > 32767;
        const char *pattern = isLong ? "constexpr long %1 = %2;" : "constexpr int %1 = %2;";
        if (m_settings.language == Language::C)
            pattern = isLong ? "#define %1 %2L" : "enum { %1 = %2 };";
        line(QString::fromLatin1(pattern).arg(name).arg(value));
    }
}

} // namespace yard
