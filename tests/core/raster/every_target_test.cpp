#include "tests/support/bitmap.h"

// After the engine.
#include "tests/core/raster/board/trials.h"

namespace yard {

class RasterTargetsTest : public QObject {
    Q_OBJECT

    template <class Format, bool InBand, class... Packings>
    static void tryPackings()
    {
        trials::Trials seeded(InBand ? 5 : 6);
        QCOMPARE((seeded.lineFaults<Format, InBand>(500)), 0);
        const QList<int> faults{seeded.spriteFaults<Format, InBand, Packings>(150)...};
        QCOMPARE(faults, QList<int>(faults.size(), 0));
    }

    template <class Format>
    static void tryFormat()
    {
        using namespace trials;
        tryPackings<Format, false, RowsPacking<8>, RowsPacking<2>>();
        tryPackings<Format, true, RowsPacking<8>, RowsPacking<4>, RowsPacking<2>, RowsPacking<1>,
                    PagesPacking, MaskedPagesPacking, PagesAndMaskPacking>();
    }

    static Bitmap anyBitmap(Dice &dice)
    {
        Bitmap bitmap = Bitmap::random(dice, dice.oneIn(30) ? QSize(400, 300) : QSize(70, 50));
        if (dice.oneIn(8))
            bitmap.aspect = {uint8_t(dice.between(1, 6)), uint8_t(dice.between(1, 6))};
        return bitmap;
    }

private Q_SLOTS:
    void bytesShowTheEightBitPicture() { tryFormat<trials::BytesFormat>(); }
    void wordsShowTheEightBitPicture() { tryFormat<trials::WordsFormat>(); }
    void pagesShowTheEightBitPicture() { tryFormat<trials::PagesFormat>(); }
    void bitRowsShowTheEightBitPicture() { tryFormat<trials::RowsFormat>(); }

    void rgb565ShowsTheEightBitPicture()
    {
        tryFormat<trials::Rgb565Format<spriteyard::Rgb565Order::HighFirst>>();
        tryFormat<trials::Rgb565Format<spriteyard::Rgb565Order::LowFirst>>();
    }

    void aSmallProcessorsLinesAreThePlainPaths()
    {
        using Run = spriteyard::detail::PointRun<const short_point *>;
        Dice dice(31);
        int small = 0;
        for (int round = 0; round < 3000; ++round) {
            Bitmap actual = anyBitmap(dice);
            Bitmap expected = actual;
            const int reach = dice.oneIn(3) ? dice.oneIn(3) ? 4095 : 128 : 20;
            const QList<short_point> points = toShortPoints(dice.shape(dice.between(1, 45), reach).points);
            const spriteyard::Pose pose = randomPose(dice, actual);
            const Run run{points.constData(), Run::wholeShape, &pose};
            spriteyard::Outputs landed;
            spriteyard::Outputs wanted;
            small += drawSmallLines(Bitmap(actual).target(), run, 99, nullptr) ? 1 : 0;
            drawLines(actual.target(), run, 99, &landed);
            drawShape(expected.target(), points.constData(), pose, spriteyard::Pen(99), &wanted);
            QVERIFY2(actual == expected, qPrintable(QString::number(round)));
            for (int slot = 0; slot < slotCount; ++slot)
                QCOMPARE(QPoint(landed[slot].x, landed[slot].y), QPoint(wanted[slot].x, wanted[slot].y));
        }
        QVERIFY(small > 1500 && small < 2700);
    }

    void aSmallProcessorsFillsAreThePlainPaths()
    {
        Dice dice(33);
        for (int round = 0; round < 1500; ++round) {
            Bitmap actual = anyBitmap(dice);
            Bitmap expected = actual;
            const int reach = dice.oneIn(2) ? dice.oneIn(2) ? 4095 : 300 : 20;
            const QList<short_point> points = toShortPoints(dice.shape(dice.between(1, 45), reach).points);
            const spriteyard::Pose pose = randomPose(dice, actual);
            spriteyard::detail::PathRun<const short_point *> path(points.constData(), &pose);
            QVERIFY(path.next(99));
            path.fill = 98 + round % 2;
            drawSmallPath(actual.target(), path);
            drawAnyPath(expected.target(), path);
            QVERIFY2(actual == expected, qPrintable(QString::number(round)));
        }
    }

    void aSmallProcessorsTurnsAreThePlainPaths()
    {
        using Turn =
            spriteyard::detail::SmallTurn<spriteyard::Target, const uint8_t *, spriteyard::PackedRows<8>>;
        Dice dice(32);
        int small = 0;
        for (int round = 0; round < 1500; ++round) {
            Bitmap byRuns = anyBitmap(dice);
            Bitmap stepped = byRuns;
            const OwnedSprite sprite(dice, dice.oneIn(5) ? QSize(200, 200) : QSize(20, 20));
            const spriteyard::Pose pose = randomPose(dice, byRuns);
            if (pose.scale.value() == 0)
                continue;
            drawTurned(byRuns.target(), *sprite, pose);
            small +=
                Turn(stepped.target(), *sprite, pose).draw(stepped.target(), pose, (*sprite).flip) ? 1 : 0;
            QVERIFY2(stepped == byRuns, qPrintable(QString::number(round)));
        }
        QVERIFY(small > 750 && small < 1350);
    }

    void aFillCoversWidePages()
    {
        const std::array<short_point, 5> slab{
            {{-200, 3, sP | 128}, {200, 3, sL}, {200, -4, sL}, {-200, -4, sL}, {END_OF_SHORT_POINTS, 0, 0}}};
        std::vector<uint8_t> page(401);
        drawPaths(spriteyard::MonoPageTarget(page.data(), 401, 8), slab.data(), {200, 3}, 1);
        QCOMPARE(std::ranges::count(page, 255), 401);
    }

    void anyTargetMayHavePixelsThatAreNotSquare()
    {
        const OwnedSprite block({"1111", "1111", "1111", "1111"});
        std::array<uint8_t, 6> page{};
        drawSprite(withPixelAspect(spriteyard::MonoPageTarget(page.data(), 6, 8), {1, 2}), *block, {3, 4});
        QCOMPARE(page, (std::array<uint8_t, 6>{0, 0x18, 0x18, 0x18, 0x18, 0}));
    }

    void arduboySpritesStateTheirOwnSize()
    {
        // Two cells of 2x3, each byte followed by its mask.
        const std::array<uint8_t, 10> masked{2, 3, 1, 3, 4, 6, 2, 7, 0, 1};
        const std::array<uint8_t, 2> colors{4, 5};
        Bitmap bitmap(6, 3);
        const auto sprite = spriteyard::arduboyMaskedSprite(masked.data()).withColors(colors.data());
        drawUpright(bitmap.target(), sprite, 1, 1);
        drawUpright(bitmap.target(), sprite.withCell(1), 3, 1);
        drawUpright(bitmap.target(), spriteyard::arduboySprite(masked.data()), 5, 1);
        QCOMPARE(bitmap.text(), (QByteArrayList{"5.4411", "445..1", ".54..."}));
    }
};

SPRITEYARD_TEST(RasterTargetsTest)

} // namespace yard

#include "every_target_test.moc"
