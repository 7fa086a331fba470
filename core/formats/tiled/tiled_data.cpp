#include "core/formats/tiled/tiled_data.h"

#include <QtEndian>

#include <zlib.h>

namespace yard::tiled {
namespace {

/// From zlib or gzip, and at most `most` bytes. Nothing if the stream is damaged.
std::optional<QByteArray> unpacked(const QByteArray &packed, qsizetype most)
{
    constexpr int eitherHeader = MAX_WBITS + 32;
    QByteArray bytes(most, Qt::Uninitialized);
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef *>(packed.constData());
    stream.avail_in = uInt(packed.size());
    stream.next_out = reinterpret_cast<Bytef *>(bytes.data());
    stream.avail_out = uInt(most);
    if (inflateInit2_(&stream, eitherHeader, ZLIB_VERSION, sizeof stream) != Z_OK)
        return std::nullopt;
    const bool isWhole = inflate(&stream, Z_FINISH) == Z_STREAM_END || stream.avail_out == 0;
    bytes.resize(qsizetype(stream.total_out));
    inflateEnd(&stream);
    return isWhole ? std::optional(bytes) : std::nullopt;
}

QList<quint32> fromBase64(const Node &layer, const QString &compression, const QString &text, qsizetype count)
{
    std::optional<QByteArray> bytes = QByteArray::fromBase64(text.toLatin1());
    if (compression == "zlib" || compression == "gzip")
        bytes = unpacked(*bytes, 4 * (count + 1));
    else if (!compression.isEmpty())
        layer.fail(
            FormatText::tr("is compressed with %1, which is not supported; in Tiled's Map Properties, set "
                           "the Tile Layer Format to CSV or zlib")
                .arg(compression));
    if (!bytes)
        layer.fail(FormatText::tr("has compressed data that is damaged"));
    QList<quint32> numbers(bytes->size() / 4);
    if (!numbers.isEmpty())
        qFromLittleEndian<quint32>(bytes->constData(), numbers.size(), numbers.data());
    return numbers;
}

QList<quint32> fromCsv(const Node &layer, const QString &text)
{
    QList<quint32> numbers;
    for (const QStringView word : QStringView(text).trimmed().tokenize(u',', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        numbers.append(word.trimmed().toUInt(&isNumber));
        if (!isNumber)
            layer.fail(FormatText::tr("has '%1' where a tile's number belongs").arg(word.trimmed().left(20)));
    }
    return numbers;
}

} // namespace

QList<quint32> numbersOf(const Node &layer, const Node &data, const Node &piece, qsizetype count)
{
    QList<quint32> numbers = piece.numbers;
    if (data["encoding"] == "base64")
        numbers = fromBase64(layer, data["compression"], piece.text, count);
    else if (data.has("encoding") && data["encoding"] != "csv")
        layer.fail(FormatText::tr("has the encoding %1, which is not supported").arg(data["encoding"]));
    else if (numbers.isEmpty())
        numbers = fromCsv(layer, piece.text);
    if (numbers.size() != count)
        layer.fail((numbers.size() < count
                        ? FormatText::tr("has fewer than the %1 tiles that its size calls for")
                        : FormatText::tr("has more than the %1 tiles that its size calls for"))
                       .arg(count));
    return numbers;
}

} // namespace yard::tiled
