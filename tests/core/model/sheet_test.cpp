#include "core/model/sheet_guess.h"
#include "tests/support/test.h"

namespace yard {

class SheetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void areasAcrossTilesComeBackWhole()
    {
        Dice dice(9);
        const QByteArray rows = dice.bytes(150 * 131);
        const Pixels pixels({150, 131}, rows);
        QCOMPARE(pixels.rows(), rows);
        QCOMPARE(pixels.rows({60, 127, 70, 2}), rows.mid(127 * 150 + 60, 70) + rows.mid(128 * 150 + 60, 70));
        QCOMPARE(pixels.at({149, 130}), ColorIndex(rows.back()));
    }

    void theGridIsGuessedFromTheGaps_data()
    {
        QTest::addColumn<QSize>("cell");
        QTest::addColumn<QSize>("grid");
        QTest::newRow("one sprite") << QSize(32, 32) << QSize(1, 1);
        QTest::newRow("a strip") << QSize(24, 16) << QSize(6, 1);
        QTest::newRow("a sheet") << QSize(20, 30) << QSize(4, 3);
    }

    void theGridIsGuessedFromTheGaps()
    {
        QFETCH(QSize, cell);
        QFETCH(QSize, grid);
        const QSize size(cell.width() * grid.width(), cell.height() * grid.height());
        QByteArray rows;
        for (int y = 0; y < size.height(); ++y) {
            for (int x = 0; x < size.width(); ++x)
                rows.append(
                    QRect(QPoint(), cell).adjusted(2, 2, -2, -2).contains(x % cell.width(), y % cell.height())
                        ? 3
                        : 7);
        }
        const Pixels pixels(size, rows);
        QCOMPARE(guessTransparent(pixels), 7);
        QCOMPARE(guessCellSize(pixels, 7), cell);
    }

    void aTextureHasNoTransparentIndex()
    {
        QVERIFY(!guessTransparent(Pixels({32, 32}, Dice(10).bytes(32 * 32))));
        QVERIFY(!guessTransparent(Pixels({8, 8}, QByteArray(64, 5))));
    }
};

SPRITEYARD_TEST(SheetTest)

} // namespace yard

#include "sheet_test.moc"
