#include "core/model/geometry.h"
#include "core/model/problems.h"
#include "core/model/split.h"
#include "core/raster/shape.h"
#include "tests/support/test.h"

namespace yard {

class SplitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void safetyDependsOnWhereALineIs()
    {
        QCOMPARE(unsafeAngles({0, 0}, {6, 6}, Reach()).count(), 0);
        QCOMPARE(unsafeAngles({3, 1}, {9, 7}, Reach()).count(), 208);
        QVERIFY(isSafe({-4095, 0}, {4095, 0}, Reach::unlimited()));
    }

    void theShortcutsAgreeWithTryingEveryAngle()
    {
        Dice dice(4);
        for (int round = 0; round < 150; ++round) {
            const int reach = dice.between(2, 9);
            const QPoint from = dice.point(dice.oneIn(2) ? 20 : 4000);
            const QPoint to = from + dice.point(reach);
            AngleSet expected;
            for (int angle = 0; angle < 4096; ++angle) {
                const spriteyard::Placement placement({0, 0, spriteyard::Angle(angle)});
                const spriteyard::Position a = placement.place(short(from.x()), short(from.y()));
                const spriteyard::Position b = placement.place(short(to.x()), short(to.y()));
                expected[size_t(angle)] = std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) > reach;
            }
            QVERIFY(unsafeAngles(from, to, Reach(reach)) == expected);
            QCOMPARE(isSafe(from, to, Reach(reach)), expected.none());
        }
    }

    void piecesAreSafeFewAndOnTheLine()
    {
        Dice dice(5);
        for (int round = 0; round < 200; ++round) {
            const int reach = dice.between(2, 12);
            const QPoint from = dice.point(60);
            const QPoint to = dice.point(60);
            const QList<QPoint> added = splitPoints(from, to, Reach(reach));
            QPoint previous = from;
            for (const QPoint point : added + QList{to}) {
                QVERIFY(unsafeAngles(previous, point, Reach(reach)).none());
                QVERIFY(distanceToSegment(point, from, to) <= 0.71);
                previous = point;
            }
            QVERIFY(reach < 5 || double(added.size()) <= lengthOf(to - from) / (reach - 1.5) + 1);
        }
    }

    void aMirroredLineIsSplitInMirroredPlaces()
    {
        Dice dice(6);
        for (int round = 0; round < 200; ++round) {
            const QPoint from = dice.point(40);
            const QPoint to = dice.oneIn(4) ? QPoint(-from.x(), from.y()) : dice.point(40);
            QList<QPoint> mirrored = splitPoints({-from.x(), from.y()}, {-to.x(), to.y()}, Reach());
            for (QPoint &point : mirrored)
                point.rx() *= -1;
            QCOMPARE(mirrored, splitPoints(from, to, Reach()));
        }
    }

    void splittingTwiceChangesNothingMore()
    {
        const Points split = splitLines(Dice(7).shape(20, 50).points, Reach());
        QVERIFY(split.size() > 20);
        QCOMPARE(splitLines(split, Reach()), split);
    }

    void aSplitterFollowsEditsAndTheReach()
    {
        Dice dice(8);
        Points points = dice.shape(8, 30).points;
        Splitter splitter;
        for (int round = 0; round < 40; ++round) {
            points[dice.between(0, 7)].at = dice.point(30);
            const Reach reach(round / 10 + 5);
            QCOMPARE(splitter.split(points, reach), splitLines(points, reach));
        }
    }

    void problemsNameTheirPoint()
    {
        const QList<Problem> problems =
            findProblems(documentOf({{"trap", shapeOf({{3, 1, sL | sOUT0}, {9, 7, sL | sOUT0}})}}));
        QCOMPARE(problems.size(), 3);
        QCOMPARE(problems[0].kind, Problem::Kind::StartsWithLine);
        QCOMPARE(problems[1].kind, Problem::Kind::SlotUsedTwice);
        QCOMPARE(problems[2].point, 1);
        VERIFY_CONTAINS(problems[2].message, "208");
    }
};

SPRITEYARD_TEST(SplitTest)

} // namespace yard

#include "split_test.moc"
