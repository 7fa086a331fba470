#include "core/formats/files.h"
#include "tests/support/driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace yard {

class DrivingTest : public QObject {
    Q_OBJECT

    using enum Property::Kind;

    static void startWith(Driver &ui, const QString &item, QPointF at)
    {
        ui.keys("Ctrl+Shift+M");
        ui.dropItem(item, at);
    }

    static ShownLayer shown(Driver &ui) { return {ui.document(), *ui.editor().layer()}; }

    static bool playsOn(Driver &ui, int frames)
    {
        const int until = ui.editor().playback().frame() + frames;
        return QTest::qWaitFor([&] { return ui.editor().playback().frame() >= until; }, 30'000);
    }

private Q_SLOTS:
    void handlingIsChosenSavedAndUndone()
    {
        const Scratch scratch;
        Driver ui;
        startWith(ui, "falcon", {160, 100});
        QVERIFY(!ui.control<QSpinBox>("Drag").isVisible());
        QTest::keyClick(&ui.control<QComboBox>("Handling"), Qt::Key_Down);
        QTest::keyClick(&ui.control<QComboBox>("Front"), Qt::Key_Down);
        QTest::keyClick(&ui.control<QCheckBox>("Wraps at the edges"), Qt::Key_Space);
        ui.enter("Drag", "7");
        const Handling chosen{.steering = Steering::Thrust, .drag = 7, .front = 1, .wraps = true};
        QVERIFY(ui.editor().layer()->handling == chosen);
        ui.answerFileDialog(scratch.path("a.yard"));
        ui.keys("Ctrl+Shift+S");
        QVERIFY(loadDocument(scratch.path("a.yard"))->document.items.last().scene()->layers[0].handling ==
                chosen);
        for (int step = 0; step < 4; ++step)
            ui.editor().history().undo();
        QVERIFY(ui.editor().layer()->handling == Handling());
    }

    void aFlightIsRecordedAsOneUndoStep()
    {
        Driver ui;
        startWith(ui, "falcon", {160, 4});
        QTest::keyClick(&ui.control<QComboBox>("Handling"), Qt::Key_Down);
        QTest::keyClick(&ui.control<QCheckBox>("Wraps at the edges"), Qt::Key_Space);
        ui.enter("Frames", "10");
        const Document before = ui.document();
        ui.keys("Shift+F9");
        QTest::keyPress(&ui.canvas(), Qt::Key_Up);
        QVERIFY(playsOn(ui, 40));
        const int last = ui.editor().playback().frame();
        const QImage flown = ui.editor().playback().picture();
        QTest::keyClick(&ui.canvas(), Qt::Key_Escape);
        QTRY_COMPARE(ui.editor().scene()->frames, last + 1);
        QVERIFY(shown(ui).value(Position, last).y() > 100);
        ui.editor().playback().goTo(last);
        QCOMPARE(ui.editor().playback().picture(), flown);
        ui.editor().history().undo();
        QVERIFY(ui.document() == before);
    }

    void aDriveEndsOnTheFrameWhereItBegan()
    {
        Driver ui;
        startWith(ui, "falcon", {160, 100});
        ui.editor().playback().goTo(2);
        ui.keys("F9");
        QVERIFY(playsOn(ui, 5));
        QTest::keyClick(&ui.canvas(), Qt::Key_Escape);
        QVERIFY(!ui.editor().playback().isPlaying());
        QCOMPARE(ui.editor().playback().frame(), 2);
    }

    void choosingAnotherItemKeepsTheRecording()
    {
        Driver ui;
        startWith(ui, "falcon", {160, 100});
        const ItemId scene = ui.editor().selection().item;
        ui.keys("Shift+F9");
        QTest::keyPress(&ui.canvas(), Qt::Key_Right);
        QVERIFY(playsOn(ui, 5));
        ui.clickItem("rock");
        QTRY_VERIFY(ui.document().scene(scene)->layers[0].tracks[Position].size() > 1);
    }

    void aNewRigsTurretFollowsTheMouseUntilAKeyTurnsIt()
    {
        Driver ui;
        startWith(ui, "tank", {60, 150});
        const Property barrel(PartAngle, ui.editor().layer()->as<ActorRole>()->turret);
        QCOMPARE(shown(ui).titleOf(barrel), "barrel");
        ui.keys("Shift+F9");
        ui.moveTo({70, 5});
        QVERIFY(playsOn(ui, 2));
        const int raised = ui.editor().playback().frame();
        ui.click({300, 199});
        QVERIFY(playsOn(ui, 2));
        const int lowered = ui.editor().playback().frame();
        QTest::keyPress(&ui.canvas(), Qt::Key_Q);
        QVERIFY(playsOn(ui, 2));
        const int keyed = ui.editor().playback().frame();
        QTest::keyClick(&ui.canvas(), Qt::Key_Escape);
        QTRY_COMPARE(shown(ui).number(barrel, raised), -640);
        QCOMPARE(shown(ui).number(barrel, lowered), 96);
        QVERIFY(shown(ui).number(barrel, keyed) < 96);
    }
};

SPRITEYARD_TEST(DrivingTest)

} // namespace yard

#include "driving_test.moc"
