#include "core/model/sheet.h"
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

    void changesAreNoLargerThanWhatChanged()
    {
        const Pixels before({150, 131}, QByteArray(qsizetype(150) * 131, 1));
        Pixels after = before;
        after.fill({60, 3, 7, 2}, 9);
        after.fill({149, 130, 1, 1}, 9);
        QCOMPARE(after.changesFrom(before), (QList<QRect>{{60, 3, 4, 2}, {64, 3, 3, 2}, {149, 130, 1, 1}}));
        QVERIFY(after != before);
        after.fill(after.rect(), 1);
        QVERIFY(after.changesFrom(before).isEmpty() && after == before);
    }
};

SPRITEYARD_TEST(SheetTest)

} // namespace yard

#include "sheet_test.moc"
