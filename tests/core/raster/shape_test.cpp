#include "tests/support/bitmap.h"

#include <cmath>
#include <numbers>

namespace yard {

class RasterShapeTest : public QObject {
    Q_OBJECT

    static QByteArrayList drawn(const Shape &shape, const spriteyard::Pose &pose)
    {
        Bitmap bitmap(5, 5);
        drawShape(bitmap.target(), toShortPoints(shape.points).constData(), pose, spriteyard::Pen(1));
        return bitmap.text();
    }

    /// In floating point and without clipping, so that it shares nothing with the engine.
    static void drawByTheRules(Bitmap &bitmap, const Shape &shape, const spriteyard::Pose &pose,
                               const spriteyard::Pen &pen)
    {
        const double sine = pose.angle.sine() * double(pose.scale.value());
        const double cosine = pose.angle.cosine() * double(pose.scale.value());
        QPointF from;
        for (const ShapePoint &point : shape.points) {
            const QPointF to(std::round((point.at.x() * cosine + point.at.y() * sine) / 409600),
                             std::round((point.at.y() * cosine - point.at.x() * sine) / 409600));
            const QPointF span = to - from;
            const int steps = int(std::max({std::abs(span.x()), std::abs(span.y()), 1.0}));
            for (int step = 0; point.isLine() && step <= steps; ++step) {
                const double x = pose.at.x + from.x() + std::nearbyint(step * span.x() / steps);
                const double y = pose.at.y - from.y() - std::nearbyint(step * span.y() / steps);
                if (x >= 0 && x < bitmap.width() && y >= 0 && y < bitmap.height() &&
                    !pen.avoid.is(bitmap.at(int(x), int(y))))
                    bitmap.at(int(x), int(y)) = pen.color;
            }
            from = to;
        }
    }

private Q_SLOTS:
    void sinesAreRounded()
    {
        for (int units = -4096; units < 8192; ++units) {
            QCOMPARE(spriteyard::Angle(units).sine(),
                     std::lround(4096 * std::sin(units * std::numbers::pi / 2048)));
            QCOMPARE(spriteyard::Angle(units).cosine(),
                     std::lround(4096 * std::cos(units * std::numbers::pi / 2048)));
        }
    }

    void yIsUpAndAnglesAreClockwise()
    {
        const Shape hook = shapeOf({{0, 0, sP}, {0, 2, sL}, {1, 2, sL}});
        QCOMPARE(drawn(hook, {2, 2}), (QByteArrayList{"..11.", "..1..", "..1..", ".....", "....."}));
        QCOMPARE(drawn(hook, {2, 2, spriteyard::Angle(1024)}),
                 (QByteArrayList{".....", ".....", "..111", "....1", "....."}));
    }

    void halvesGoToEvenFromTheStart()
    {
        QCOMPARE(drawn(shapeOf({{0, 0, sP}, {4, 1, sL}}), {0, 1}).first(2),
                 (QByteArrayList{"...11", "111.."}));
        QCOMPARE(drawn(shapeOf({{4, 1, sP}, {0, 0, sL}}), {0, 1}).first(2),
                 (QByteArrayList{"..111", "11..."}));
    }

    void outputsAreReportedOffTheTargetToo()
    {
        Bitmap bitmap(4, 4);
        spriteyard::Outputs outputs;
        const QList<short_point> points = toShortPoints(shapeOf({{0, 10, sP | sOUT2}}).points);
        drawShape(bitmap.target(), points.constData(),
                  {100, 50, spriteyard::Angle(1024), spriteyard::Percent(250)}, spriteyard::Pen(1), &outputs);
        QVERIFY(outputs.has(2) && !outputs.has(0));
        QCOMPARE(QPoint(outputs[2].x, outputs[2].y), QPoint(125, 50));
    }

    void matchesTheRulesWhereverItIsClipped()
    {
        Dice dice(1);
        for (int round = 0; round < 1500; ++round) {
            Bitmap actual = Bitmap::random(dice, {90, 70});
            Bitmap expected = actual;
            const Shape shape = dice.shape(dice.between(1, 12), dice.oneIn(2) ? 7 : 50);
            spriteyard::Pose pose = randomPose(dice, actual);
            pose.scale = spriteyard::Percent(std::min(pose.scale.value(), 900));
            const spriteyard::Pen pen(99, dice.between(-1, 3));
            drawShape(actual.target(), toShortPoints(shape.points).constData(), pose, pen);
            drawByTheRules(expected, shape, pose, pen);
            QVERIFY2(actual == expected, qPrintable(QString::number(round)));
        }
    }

    void theLongestLineStillCrossesTheTarget()
    {
        const Shape diagonal = shapeOf({{-4095, -4095, sP}, {4095, 4095, sL}});
        QCOMPARE(drawn(diagonal, {2, 2, {}, spriteyard::Percent(1'000'000)}),
                 (QByteArrayList{"....1", "...1.", "..1..", ".1...", "1...."}));
    }
};

SPRITEYARD_TEST(RasterShapeTest)

} // namespace yard

#include "shape_test.moc"
