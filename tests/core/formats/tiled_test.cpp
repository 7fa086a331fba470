#include "core/formats/files.h"
#include "core/formats/project/project.h"
#include "core/render/map_data.h"
#include "tests/support/pictures.h"
#include "tests/support/random_level.h"

#include <QPainter>
#include <QtEndian>

namespace yard {

class TiledTest : public QObject {
    Q_OBJECT

    static QImage pictureOf(const Document &document, const QString &name)
    {
        const Item &item = *document.itemNamed(name);
        return mapPicture(document, *item.map(), document.paletteOf(item).colors)
            .convertToFormat(QImage::Format_ARGB32);
    }

    /// A map of 3x1 on an external tileset of two tiles, a red and a blue one.
    static QString mapWith(const Scratch &scratch, const QByteArray &data,
                           const QByteArray &kind = "orthogonal", const QByteArray &more = {})
    {
        QImage tiles(4, 2, QImage::Format_RGB32);
        tiles.fill(Qt::red);
        QPainter(&tiles).fillRect(2, 0, 2, 2, Qt::blue);
        tiles.save(scratch.path("t.png"));
        scratch.write("t.tsx", "<tileset name='t' tilewidth='2' tileheight='2' tilecount='2' "
                               "columns='2'><image source='t.png'/></tileset>");
        return scratch.write(
            "m.tmx", "<map orientation='" + kind +
                         "' width='3' height='1' tilewidth='2' tileheight='2'>\n"
                         "<tileset firstgid='5' source='t.tsx'/>\n<layer name='a' width='3' height='1'>" +
                         data + "</layer>" + more + "</map>");
    }

    static QString tilesIn(const Result<Loaded> &loaded)
    {
        if (!loaded)
            return errorOf(loaded);
        const Map &map = *loaded->document.items.first().map();
        QStringList words;
        for (const TileCode code : map.grid(0).row(0))
            words.append(code == TileCode()
                             ? "-"
                             : QString("%1/%2").arg(map.tileOf(code).art.cell.column).arg(code.flips()));
        return words.join(u' ');
    }

    static QByteArray encoded(const QByteArray &compression, const QByteArray &bytes)
    {
        return "<data encoding='base64' compression='" + compression + "'>\n " + bytes.toBase64() +
               "\n</data>";
    }

private Q_SLOTS:
    void everyEncodingGivesTheSameTiles()
    {
        const Scratch scratch;
        const QByteArray numbers = QByteArray::fromHex("06000000 00000000 050000a0");
        scratch.write("numbers", numbers);
        const Result<QByteArray> gzipped = scratch.run("gzip", {"-c", "numbers"});
        QCOMPARE(errorOf(gzipped), "");
        for (const QByteArray &data :
             {QByteArray("<data encoding='csv'>\r\n6, 0,\r\n2684354565\r\n</data>"),
              QByteArray("<data><tile gid='6'/><tile/><tile gid='2684354565'/></data>"), encoded("", numbers),
              encoded("zlib", qCompress(numbers).sliced(4)), encoded("gzip", *gzipped)})
            QCOMPARE(tilesIn(loadDocument(mapWith(scratch, data))), "1/0 - 0/5");
        QCOMPARE(
            tilesIn(loadDocument(scratch.write(
                "m.tmj",
                R"({"orientation": "orthogonal", "width": 3, "height": 1, "tilewidth": 2, "tileheight": 2,
            "tilesets": [{"firstgid": 5, "source": "t.tsx"}],
            "layers": [{"type": "tilelayer", "name": "a", "width": 3, "height": 1, "data": [6, 0, 2684354565]}]})"))),
            "1/0 - 0/5");
    }

    void whatCannotBeReadIsNamed()
    {
        const Scratch scratch;
        const QByteArray plain = "<data encoding='csv'>5,5,5</data>";
        VERIFY_CONTAINS(errorOf(loadDocument(mapWith(scratch, plain, "isometric"))), "isometric");
        VERIFY_CONTAINS(errorOf(loadDocument(mapWith(scratch, encoded("zstd", "abcd")))), "zstd");
        VERIFY_CONTAINS(errorOf(loadDocument(mapWith(scratch, encoded("", "")))), "fewer");
        VERIFY_CONTAINS(errorOf(loadDocument(mapWith(scratch, "<data encoding='csv'>5,5</data>"))),
                        "m.tmx:3:");
        VERIFY_CONTAINS(errorOf(loadDocument(
                            mapWith(scratch, encoded("zlib", qCompress(QByteArray(1 << 24, 0)).sliced(4))))),
                        "m.tmx:3:");
        const Result<Loaded> loaded =
            loadDocument(mapWith(scratch, plain, "orthogonal", "<imagelayer name='sky'/>"));
        QCOMPARE(tilesIn(loaded), "0/0 0/0 0/0");
        VERIFY_CONTAINS(loaded->warnings.value(0).message, "sky");
        QVERIFY(QFile::remove(scratch.path("t.png")));
        VERIFY_CONTAINS(errorOf(loadDocument(scratch.path("m.tmx"))), "t.png");
    }

    void aMapComesBackFromTiledAndFromAProject()
    {
        Dice dice(6);
        const Document document = withTour(randomLevel(dice, {6, 6}, "\1\2\3"));
        QVERIFY(readDocument(writeProject(document, QDir::root()), "/a.yard")->document == document);

        const Scratch scratch;
        for (int count = 0; count < 2; ++count)
            QCOMPARE(errorOf(saveMap(document, *document.itemNamed("level"), scratch.path("a&b.tmx"))), "");
        const Result<Loaded> loaded = loadDocument(scratch.path("a&b.tmx"));
        QCOMPARE(errorOf(loaded), "");
        QCOMPARE(loaded->warnings.value(0).message, "");
        COMPARE_PICTURES(pictureOf(loaded->document, "a&b"), pictureOf(document, "level"));
        QVERIFY(loaded->document.items.first().map()->markers == document.itemNamed("level")->map()->markers);
        const Sheet &things = *loaded->document.itemNamed("things")->sheet();
        QVERIFY(things.marks.value({2, 0}).isSolid && things.marks.value({0, 1}).plays);
    }
};

SPRITEYARD_TEST(TiledTest)

} // namespace yard

#include "tiled_test.moc"
