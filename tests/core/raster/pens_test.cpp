#include "tests/support/bitmap.h"

namespace yard {

class PensTest : public QObject {
    Q_OBJECT

    static QByteArrayList diagonalWith(const auto &pen)
    {
        Bitmap bitmap(5, 5);
        drawShape(bitmap.target(), toShortPoints(shapeOf({{0, 0, sP}, {2, -2, sL}}).points).constData(),
                  {1, 1}, pen);
        return bitmap.text();
    }

private Q_SLOTS:
    void aThickPenPlotsTwoByTwo()
    {
        QCOMPARE(diagonalWith(spriteyard::ThickPen(1)),
                 (QByteArrayList{".....", ".11..", ".111.", "..111", "...11"}));
    }

    void aCornerPenFillsDiagonalSteps()
    {
        QCOMPARE(diagonalWith(spriteyard::CornerPen(1, 2)),
                 (QByteArrayList{".....", ".12..", "..12.", "...1.", "....."}));
    }

    void aSpritePenStampsAroundItsPivot()
    {
        const OwnedSprite brush({"3.4"});
        QCOMPARE(diagonalWith(spriteyard::SpritePen(brush->withTransparent(0))),
                 (QByteArrayList{".....", "3.4..", ".3.4.", "..3.4", "....."}));
    }

    void clippingAndTheAvoidColorOnlyLeavePixelsOut()
    {
        Dice dice(20);
        for (int round = 0; round < 200; ++round) {
            const OwnedSprite brush(dice, {5, 5});
            const QList<short_point> points = toShortPoints(dice.shape(6, 25).points);
            const spriteyard::Angle angle(dice.between(0, 4095));
            const auto check = [&](const auto &pen, const auto &avoidingPen) {
                Bitmap whole(120, 120);
                drawShape(whole.target(), points.constData(), {60, 60, angle}, pen);
                Bitmap part(20, 15);
                std::fill_n(&part.at(0, 7), 20, 200);
                drawShape(part.target(), points.constData(), {10, 5, angle}, avoidingPen);
                for (int at = 0; at < 20 * 15; ++at)
                    QCOMPARE(part.at(at % 20, at / 20),
                             at / 20 == 7 ? 200 : whole.at(at % 20 + 50, at / 20 + 55));
            };
            check(spriteyard::ThickPen(1), spriteyard::ThickPen(1, 200));
            check(spriteyard::CornerPen(1, 2), spriteyard::CornerPen(1, 2, 200));
            check(spriteyard::SpritePen(*brush), spriteyard::SpritePen(*brush, 200));
        }
    }

    void theClassicCallDrawsTheSameAndLeavesThePenAtTheEnd()
    {
        Dice dice(21);
        for (int round = 0; round < 300; ++round) {
            // Tall shapes leave the buffer at the top and bottom, but none reaches the sides, where it would
            // wrap.
            Bitmap actual(90, dice.between(1, 40), 0, dice.oneIn(2));
            std::fill_n(&actual.at(0, 0), 90, 9);
            Bitmap expected = actual;
            const QList<short_point> points = toShortPoints(dice.shape(8, 30).points);
            const spriteyard::Pose pose(45, dice.between(0, actual.height() - 1),
                                        spriteyard::Angle(dice.between(0, 4095)));
            spriteyard::Outputs landed;
            drawShape(expected.target(), points.constData(), pose, spriteyard::Pen(15, 9), &landed);

            const auto up = short(-actual.target().stride);
            const auto [lowest, highest] =
                std::minmax({&actual.at(0, 0), &actual.at(0, actual.height() - 1)});
            std::array<short_point, 7> outputs{};
            outputs.fill({77, 77, static_cast<unsigned short>(round % 2 == 0 ? sOUTPUT_POINTS : 0)});
            uint8_t *const origin = &actual.at(pose.at.x, pose.at.y);
            uint8_t *pen = origin;
            draw_small_vectors(points.constData(), short(pose.angle.units() - 4096), up, &pen, lowest,
                               highest + 89, 15, 9, outputs.data());

            QVERIFY(actual == expected);
            const spriteyard::Position last =
                spriteyard::Placement({0, 0, pose.angle}).place(points[7].x, points[7].y);
            QCOMPARE(qintptr(pen) - qintptr(origin), last.x - last.y * up);
            for (int slot = 0; slot < 7; ++slot) {
                const QPoint turned(landed[slot].x - pose.at.x, pose.at.y - landed[slot].y);
                QCOMPARE(QPoint(outputs[size_t(slot)].x, outputs[size_t(slot)].y),
                         round % 2 == 0 && landed.has(slot) ? turned : QPoint(77, 77));
            }
        }
    }

    void sine12TakesNullPointers()
    {
        long sine = 0;
        long cosine = 0;
        sine_12(-3584, &sine, nullptr);
        sine_12(2048, nullptr, &cosine);
        QCOMPARE(sine, 2896);
        QCOMPARE(cosine, -4096);
    }
};

SPRITEYARD_TEST(PensTest)

} // namespace yard

#include "pens_test.moc"
