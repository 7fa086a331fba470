#include "tests/support/bitmap.h"

namespace yard {

class RasterSpriteTest : public QObject {
    Q_OBJECT

    /// The source pixel that each target pixel of one axis shows, or -1.
    static QList<int> repeated(int sourceSize, int pivotHalves, int percent, qint64 position, int targetSize)
    {
        QList<int> shown(targetSize, -1);
        position -= qint64(std::floor(double(pivotHalves) * percent / 200));
        for (int source = 0, remainder = 0; source < sourceSize; ++source, remainder %= 100) {
            remainder += percent % 100;
            const qint64 end = position + percent / 100 + remainder / 100;
            for (qint64 at = std::max<qint64>(position, 0); at < std::min<qint64>(end, targetSize); ++at)
                shown[at] = source;
            position = end;
        }
        return shown;
    }

    static void paint(Bitmap &bitmap, const spriteyard::Sprite &sprite,
                      const std::function<QPoint(int, int)> &sourceOf)
    {
        for (int y = 0; y < bitmap.height(); ++y) {
            for (int x = 0; x < bitmap.width(); ++x) {
                const QPoint source = sourceOf(x, y);
                if (QRect(0, 0, sprite.width, sprite.height).contains(source) &&
                    !sprite.transparent.is(sprite.indexAt(source.x(), source.y())))
                    bitmap.at(x, y) = sprite.colorOf(sprite.indexAt(source.x(), source.y()));
            }
        }
    }

private Q_SLOTS:
    void remaindersAddUpFromZero()
    {
        const OwnedSprite sprite({"1234"});
        Bitmap bitmap(8, 1);
        drawScaled(bitmap.target(), *sprite, 4, 0, spriteyard::Percent(150));
        QCOMPARE(bitmap.text(), QByteArrayList{".122344."});
    }

    void quarterTurnsLoseNoPixel()
    {
        const OwnedSprite sprite({"1234", "5678"});
        Bitmap bitmap(4, 4);
        drawSprite(bitmap.target(), *sprite, {2, 2, spriteyard::Angle(1024)});
        QCOMPARE(bitmap.text(), (QByteArrayList{".51.", ".62.", ".73.", ".84."}));
    }

    void aPivotOnAPixelCenterStaysOnThatPixel()
    {
        const OwnedSprite sprite({"123"});
        Bitmap bitmap(3, 3);
        drawSprite(bitmap.target(), sprite->withPivot(spriteyard::Pivot::onPixel(0, 0)),
                   {1, 2, spriteyard::Angle(3072)});
        QCOMPARE(bitmap.text(), (QByteArrayList{".3.", ".2.", ".1."}));
    }

    void theKeyIsTestedBeforeTheColorTable()
    {
        const OwnedSprite sprite({"123"});
        const std::array<uint8_t, 4> table{0, 2, 9, 7};
        Bitmap bitmap(3, 1);
        drawSprite(bitmap.target(),
                   sprite->withTransparent(2).withColors(table.data()).withFlip(spriteyard::Flip::Horizontal),
                   {1, 0});
        QCOMPARE(bitmap.text(), QByteArrayList{"7.2"});
    }

    void tallPixelsShortenASprite()
    {
        const OwnedSprite sprite({"11", "11", "22", "22"});
        Bitmap bitmap(2, 4, 0, false, {1, 2});
        drawSprite(bitmap.target(), *sprite, {1, 2});
        QCOMPARE(bitmap.text(), (QByteArrayList{"..", "11", "22", ".."}));
    }

    void scalingRepeatsPixelsWhereverItIsClipped()
    {
        Dice dice(2);
        for (int round = 0; round < 600; ++round) {
            Bitmap actual = Bitmap::random(dice, {70, 50});
            Bitmap expected = actual;
            const OwnedSprite sprite(dice, {40, 24});
            const spriteyard::Pose pose = randomPose(dice, actual);
            drawScaled(actual.target(), *sprite, pose.at.x, pose.at.y, pose.scale);
            const int percent = pose.scale.value();
            const QList<int> columns =
                repeated(sprite->width, sprite->pivotHalfX(), percent, pose.at.x, expected.width());
            const QList<int> rows =
                repeated(sprite->height, sprite->pivotHalfY(), percent, pose.at.y, expected.height());
            paint(expected, *sprite, [&](int x, int y) { return QPoint(columns[x], rows[y]); });
            QVERIFY2(actual == expected, qPrintable(QString::number(round)));
        }
    }

    void turningAndTilingShowThePixelUnderEachCenter()
    {
        Dice dice(3);
        for (int round = 0; round < 900; ++round) {
            Bitmap actual = Bitmap::random(dice, {70, 50});
            if (dice.oneIn(4))
                actual.aspect = {uint8_t(dice.between(1, 255)), uint8_t(dice.between(1, 255))};
            Bitmap expected = actual;
            const OwnedSprite sprite(dice, dice.oneIn(3) ? QSize(4, 4) : QSize(40, 24));
            const spriteyard::Pose pose = randomPose(dice, actual);
            const bool tiled = dice.oneIn(3);
            tiled ? drawTiled(actual.target(), *sprite, pose) : drawTurned(actual.target(), *sprite, pose);
            if (pose.scale.value() > 0) {
                const spriteyard::detail::Sampling sampling(*sprite, pose, actual.aspect);
                const auto pixel = [&](qint64 coordinate, int size) {
                    return int(tiled ? spriteyard::detail::floorModulo(coordinate >> 16, size)
                                     : std::clamp<qint64>(coordinate >> 16, -1, size));
                };
                paint(expected, *sprite, [&](int x, int y) {
                    return QPoint(pixel(sampling.uAt(x, y), sprite->width),
                                  pixel(sampling.vAt(x, y), sprite->height));
                });
            }
            QVERIFY2(actual == expected, qPrintable(QString::number(round)));
        }
    }
};

SPRITEYARD_TEST(RasterSpriteTest)

} // namespace yard

#include "sprite_test.moc"
