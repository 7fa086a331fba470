#include "core/codegen/sheet_code.h"

#include "core/codegen/packing.h"
#include "core/codegen/source_text.h"

namespace yard {
namespace {

QString hexByte(int byte)
{
    static const QStringList texts = [] {
        QStringList all;
        for (int value = 0; value < 256; ++value)
            all.append("0x" + QString::number(value, 16).rightJustified(2, u'0'));
        return all;
    }();
    return texts[byte & 0xFF];
}

/// Each group of `groupSize` bytes starts on a new line.
void writeBytes(CodeWriter &code, QByteArrayView bytes, qsizetype groupSize)
{
    for (qsizetype start = 0; start < bytes.size(); start += groupSize) {
        QStringList values;
        for (const char byte : bytes.sliced(start, std::min(groupSize, bytes.size() - start)))
            values.append(hexByte(byte));
        code.elements(values);
    }
}

void writePalette(CodeWriter &code, const QString &name, const Colors &colors)
{
    code.line("// Red, green and blue from 0 to 255. For VGA, shift each right by 2.");
    code.openArray("uint8_t", QStringLiteral("%1[%2][3]").arg(name).arg(colors.size()));
    QStringList values;
    for (const QRgb color : colors)
        values.append(QStringLiteral("{%1, %2, %3}")
                          .arg(hexByte(qRed(color)), hexByte(qGreen(color)), hexByte(qBlue(color))));
    code.elements(values);
    code.closeArray();
}

} // namespace

void writeSheet(CodeWriter &code, const Item &item, const Colors &colors, const Symbols &symbols,
                qsizetype mostBytes)
{
    const Sheet &sheet = *item.sheet();
    const PixelFormat format = code.settings().pixels;
    const Result<QByteArray> bytes = packSheet(sheet, colors, format);
    if (!bytes)
        throw Error{quotedForComment(item.name) + ": " + bytes.error().message};

    const auto name = [&](const char *companion) { return symbols.of(item.id, companion); };
    const bool whole = format == PixelFormat::Index8;
    const QSize size = sheet.pixels.size();
    const qint64 cellBytes = packedSize(sheet.cellSize, format);
    code.constants({{name("width"), size.width()},
                    {name("height"), size.height()},
                    {name("cell_width"), sheet.cellSize.width()},
                    {name("cell_height"), sheet.cellSize.height()},
                    {name("columns"), sheet.columns()},
                    {name("rows"), sheet.rows()}});
    if (!whole)
        code.constants({{name("cell_bytes"), cellBytes}});
    if (indexBits(format))
        code.constants({{name("transparent"), sheet.transparent ? *sheet.transparent : -1}});

    code.line(whole ? QStringLiteral("// One index a pixel, top row first.")
                    : QStringLiteral("// In %1, cell after cell in reading order.")
                          .arg(nameOf(format, pixelFormatNames)));
    code.openArray("uint8_t", symbols.of(item.id) + "[]");
    writeBytes(code, QByteArrayView(*bytes).first(std::min(bytes->size(), mostBytes)),
               whole ? size.width() : cellBytes);
    if (bytes->size() > mostBytes)
        code.line(QStringLiteral("    // ... and %1 more bytes").arg(bytes->size() - mostBytes));
    code.closeArray();

    if (const std::optional<int> bits = indexBits(format))
        writePalette(code, name("palette"), colors.mid(0, 1 << *bits));
}

} // namespace yard
