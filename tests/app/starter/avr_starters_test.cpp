#include "core/codegen/starter/footprint.h"
#include "tests/app/starter/avr_trial.h"
#include "tests/support/pictures.h"

#include <QDir>
#include <QPainter>

namespace yard {

class AvrStartersTest : public QObject {
    Q_OBJECT

    using Kind = Screen::Kind;

    static constexpr const char *tenRocks =
        "rock~ rock~ rock~ rock~ rock~ rock~ rock~ rock~ rock~ rock~ bug~ falcon~ text";

    static Platform platformOf(const QString &panel)
    {
        return panel == "ssd1306" ? Platform::Arduboy : Platform::Tft;
    }

    /// Two frames of the scene by itself, and then each button, alone and with B.
    static QList<unsigned> everyButton()
    {
        return {0, 0, PadRight, PadDown, PadLeft, PadUp, PadA, PadB | PadLeft, PadB | PadRight, PadB | PadUp,
                0};
    }

    /// In the middle of a dark panel.
    static QImage onPanel(const QImage &preview, QSize size)
    {
        QImage panel(size, QImage::Format_RGB16);
        panel.fill(0);
        QPainter(&panel).drawImage(
            (size.width() - preview.width()) / 2, (size.height() - preview.height()) / 2,
            preview.convertToFormat(QImage::Format_RGB32).convertToFormat(QImage::Format_RGB16));
        return panel;
    }

    static void compareWithPreview(const StarterTrial &trial, const AvrRecording &recording,
                                   const QList<unsigned> &updates)
    {
        QList<Controls> controls;
        for (const unsigned pad : updates)
            controls.append(Controls::onPad(pad % PadA, (pad & PadA) != 0, (pad & PadB) != 0));
        const QList<QImage> previews = trial.preview(controls);
        QCOMPARE(recording.faults, QStringList());
        QCOMPARE(recording.frames.size(), previews.size());
        for (qsizetype index = 0; index < previews.size(); ++index) {
            const QImage &shown = recording.frames[index].picture;
            COMPARE_PICTURES(shown, onPanel(previews[index], shown.size()), QString::number(index));
        }
    }

    /// From the second frame, which is the first to follow a wait.
    static double framesInSecond(const AvrRecording &recording)
    {
        return double((recording.frames.size() - 2) * AvrRecorder::cyclesInSecond) /
               double(recording.frames.last().start - recording.frames[1].start);
    }

    static QString buildAsSketch(const StarterTrial &trial)
    {
        const QString board = trial.game.platform == Platform::Arduboy ? "leonardo" : "uno";
        QDir().mkpath(trial.scratch.path("ide"));
        return errorOf(trial.scratch.run(
            "arduino-builder", {"-compile", "-hardware", "/usr/share/arduino/hardware", "-hardware",
                                "/usr/share/arduino-builder", "-tools", "/usr/bin", "-fqbn",
                                "arduino:avr:" + board, "-prefs", "compiler.cpp.extra_flags=-DDECIMAL_DIG=9",
                                "-build-path", trial.scratch.path("ide"), trial.path("game.ino")}));
    }

    static void edit(const StarterTrial &trial, const QString &file, const QByteArray &from,
                     const QByteArray &to)
    {
        QByteArray text = trial.scratch.read("game/" + file);
        QVERIFY(text.contains(from));
        trial.scratch.write("game/" + file, text.replace(from, to));
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("YARD_ALL_TOOLCHAINS"))
            QSKIP("./dev boards runs these");
    }

    void showsThePreviewAndAnswersItsButtons_data()
    {
        QTest::addColumn<QString>("panel");
        QTest::addColumn<QSize>("panelSize");
        QTest::addColumn<Document>("document");
        const auto row = [](const char *name, const QString &panel, QSize panelSize, Kind kind, QSize size,
                            const char *layers) {
            QTest::newRow(name) << panel << panelSize << AvrScene(kind, size).with(layers).document();
        };
        row("arduboy", "ssd1306", {128, 64}, Kind::Mono, {128, 64}, "wall clouds tank~");
        row("arduboy, smaller", "ssd1306", {128, 64}, Kind::Mono, {101, 43}, "backdrop falcon~");
        row("arduboy, on a page", "ssd1306", {128, 64}, Kind::Mono, {64, 48}, "floor~ bug");
        row("st7735", "st7735", {160, 128}, Kind::Square, {160, 128}, "color text bug~ falcon~");
        row("st7735, portrait", "st7735", {128, 160}, Kind::Square, {100, 151}, "backdrop mosaic tank");
        row("ili9341", "ili9341", {320, 240}, Kind::Tall, {320, 200}, "color wall falcon~");
        row("ili9341, portrait", "ili9341", {240, 320}, Kind::Square, {240, 320}, "color mosaic~");
    }

    void showsThePreviewAndAnswersItsButtons()
    {
        QFETCH(QString, panel);
        QFETCH(QSize, panelSize);
        QFETCH(Document, document);
        const StarterTrial trial(document, "rocks", platformOf(panel));
        QCOMPARE(trial.write(), "");
        QCOMPARE(trial.make({"EXTRA_FLAGS=-Werror"}), "");
        QVERIFY(trial.scratch.read("game/game.hex").startsWith(':'));
        const Result<AvrRecording> played = AvrRecorder::record(panel, trial.path("game.elf"), everyButton());
        QCOMPARE(errorOf(played), "");
        QCOMPARE(played->frames.first().picture.size(), panelSize);
        compareWithPreview(trial, *played, everyButton());
        const Result<AvrRecording> idle = AvrRecorder::record(panel, trial.path("game.elf"), {0, 0, 0});
        QVERIFY(idle->frames[3].picture != played->frames[3].picture);
        qInfo("%.1f frames a second, in %lld bytes of flash and %lld of RAM", framesInSecond(*played),
              played->flash, played->ram);
    }

    void tenRocksPlayAtSixtyFramesASecond_data()
    {
        QTest::addColumn<unsigned>("buttons");
        QTest::newRow("by itself") << 0U;
        QTest::newRow("turning and firing") << unsigned(PadA | PadB | PadRight);
    }

    /// A frame's share runs from the end of the wait before it to its last byte on the SPI port.
    void tenRocksPlayAtSixtyFramesASecond()
    {
        QFETCH(unsigned, buttons);
        const StarterTrial trial(AvrScene(Kind::Mono, {128, 64}).with(tenRocks).document(), "rocks",
                                 Platform::Arduboy);
        QCOMPARE(trial.build(), "");
        const QList<unsigned> updates(241, buttons);
        const Result<AvrRecording> played = AvrRecorder::record("ssd1306", trial.path("game.elf"), updates);
        QCOMPARE(errorOf(played), "");
        compareWithPreview(trial, *played, updates);
        QList<double> shares;
        for (const AvrRecording::Frame &frame : played->frames)
            shares.append(100.0 * 60 * double(frame.work) / AvrRecorder::cyclesInSecond);
        qInfo("Share of the frame time: mean %.1f%%, worst %.1f%%",
              std::reduce(shares.begin(), shares.end()) / double(shares.size()), std::ranges::max(shares));
        QVERIFY(std::ranges::max(shares) < 100);
        QCOMPARE(qRound(framesInSecond(*played) * 100), 6000);
    }

    void eachHandlingPlaysAsInTheEditorWithinItsEstimate_data()
    {
        QTest::addColumn<QString>("panel");
        QTest::addColumn<Document>("document");
        for (const QString panel : {"ssd1306", "st7735"}) {
            const auto row = [&](const char *name, const char *layers, Steering steering, bool wraps,
                                 bool follows = false) {
                const Handling handling{
                    .steering = steering, .speed = 700, .turning = 9000, .thrust = 9000, .wraps = wraps};
                AvrScene scene(panel == "ssd1306" ? Kind::Mono : Kind::Square, {120, 60});
                QTest::addRow("%s: %s", qPrintable(panel), name)
                    << panel << scene.with(layers).handled(handling).followed(follows).document();
            };
            row("thrust", "falcon~", Steering::Thrust, false);
            row("tank", "bug", Steering::Tank, false);
            row("wrapping", "rock~ tank", Steering::Slide, true);
            row("thrust and wrapping", "falcon~", Steering::Thrust, true);
            row("an animated sheet", "walker rock", Steering::Slide, false);
            row("flipped sheets", "-clouds -walker rock", Steering::Slide, false);
            row("a driven animated sheet", "-walker", Steering::Slide, false);
            row("a rig that plays a sheet", "rider", Steering::Slide, false);
            row("solid tiles", "level rock", Steering::Slide, false);
            row("a turned map", "level~", Steering::Slide, false);
            row("a camera", "rock falcon", Steering::Slide, false, true);
            row("a level to drive in", "level falcon", Steering::Tank, false, true);
        }
    }

    void eachHandlingPlaysAsInTheEditorWithinItsEstimate()
    {
        QFETCH(QString, panel);
        QFETCH(Document, document);
        const StarterTrial trial(document, "rocks", platformOf(panel));
        QCOMPARE(trial.build(), "");
        const QList<unsigned> updates = everyButton() + QList<unsigned>(12, PadUp | PadA) + everyButton();
        const Result<AvrRecording> played = AvrRecorder::record(panel, trial.path("game.elf"), updates);
        QCOMPARE(errorOf(played), "");
        compareWithPreview(trial, *played, updates);
        const Footprint estimate = footprintOf(trial.document, trial.game).value_or(Footprint());
        qInfo("Flash %lld, estimated %lld. RAM %lld, estimated %lld", played->flash, estimate.flash,
              played->ram, estimate.ram);
        QVERIFY(estimate.flash >= played->flash && estimate.ram >= played->ram);
    }

    void keepsTheScenesRate()
    {
        for (const int rate : {5, 182, 2400}) {
            const StarterTrial trial(AvrScene(Kind::Mono, {128, 64}).with("rock").at(rate).document(),
                                     "rocks", Platform::Arduboy);
            QCOMPARE(trial.build(), "");
            const auto played =
                AvrRecorder::record("ssd1306", trial.path("game.elf"), QList<unsigned>(rate / 20 + 2, 0));
            QCOMPARE(errorOf(played), "");
            QCOMPARE(qRound(framesInSecond(*played) * 10), rate);
        }
    }

    void theArduinoIdeBuildsIt_data()
    {
        QTest::addColumn<QString>("panel");
        QTest::addColumn<QString>("layers");
        QTest::addColumn<bool>("hasUsb");
        QTest::newRow("arduboy") << "ssd1306"
                                 << "falcon~" << true;
        QTest::newRow("arduboy, nearly full") << "ssd1306"
                                              << "wall " + QString(tenRocks) << false;
        QTest::newRow("uno") << "st7735" << tenRocks << false;
    }

    void theArduinoIdeBuildsIt()
    {
        QFETCH(QString, panel);
        QFETCH(QString, layers);
        QFETCH(bool, hasUsb);
        const StarterTrial trial(AvrScene(Kind::Mono, {128, 64}).with(layers).document(), "rocks",
                                 platformOf(panel));
        QCOMPARE(trial.write(), "");
        QCOMPARE(buildAsSketch(trial), "");
        QCOMPARE(trial.scratch.read("ide/game.ino.elf").contains("USB_SendControl"), hasUsb);
        const auto played = AvrRecorder::record(panel, trial.scratch.path("ide/game.ino.elf"), everyButton());
        QCOMPARE(errorOf(played), "");
        compareWithPreview(trial, *played, everyButton());
    }

    void theDisplayModelsFindFaults_data()
    {
        QTest::addColumn<QString>("panel");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("fault");
        QTest::newRow("pump") << "ssd1306"
                              << "0x8D, 0x14"
                              << "0x8D, 0x10"
                              << "charge pump";
        QTest::newRow("addressing") << "ssd1306"
                                    << "0x20, 0x00"
                                    << "0x20, 0x02"
                                    << "addressing";
        QTest::newRow("haste") << "ssd1306"
                               << "rjmp .\\n nop"
                               << "rjmp ."
                               << "before the last one was out";
        QTest::newRow("waits") << "st7735"
                               << "_delay_ms(125)"
                               << "_delay_ms(100)"
                               << "120 ms";
        QTest::newRow("color mode") << "st7735"
                                    << "SetColorMode, 1, 0x05"
                                    << "SetColorMode, 1, 0x06"
                                    << "color mode";
    }

    void theDisplayModelsFindFaults()
    {
        QFETCH(QString, panel);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, fault);
        const StarterTrial trial(AvrScene(Kind::Mono, {128, 64}).document(), "rocks", platformOf(panel));
        QCOMPARE(trial.write(), "");
        edit(trial, "board.cpp", from.toUtf8(), to.toUtf8());
        QCOMPARE(trial.make(), "");
        const auto played = AvrRecorder::record(panel, trial.path("game.elf"), {});
        VERIFY_CONTAINS(played ? played->faults.join(u'\n') : errorOf(played), fault);
    }

    void makeRunShowsTheDisplayThatBoardHNames()
    {
        const StarterTrial trial(AvrScene(Kind::Square, {160, 128}).with("color").document(), "rocks",
                                 Platform::Tft);
        QCOMPARE(trial.write(), "");
        QCOMPARE(trial.make({"all", "simulator/viewer"}), "");
        trial.scratch.write("game/simulator/viewer", "#!/bin/sh\necho $1 > ../panel\n");
        QCOMPARE(trial.make({"run"}), "");
        QCOMPARE(trial.scratch.read("panel"), "st7735\n");
        edit(trial, "board.h", "? Display::St7735", "? Display::Ili9341");
        QCOMPARE(trial.make({"run"}), "");
        QCOMPARE(trial.scratch.read("panel"), "ili9341\n");
        compareWithPreview(trial, require(AvrRecorder::record("ili9341", trial.path("game.elf"), {})), {});
    }

    void theEstimateIsAboveTheTruthButNear_data()
    {
        QTest::addColumn<QString>("panel");
        QTest::addColumn<QString>("layers");
        for (const char *panel : {"ssd1306", "st7735"}) {
            for (const char *layers : {"", "text", "falcon", "clouds", "tank", "color wall backdrop",
                                       "floor~ rock~", "hills clouds mosaic", "bug~ tank", "flicker",
                                       "flicker flier", "flier tank", "backdrop hills text falcon", tenRocks})
                QTest::addRow("%s: %.30s", panel, layers) << panel << layers;
        }
    }

    void theEstimateIsAboveTheTruthButNear()
    {
        QFETCH(QString, panel);
        QFETCH(QString, layers);
        const Kind kind = panel == "ssd1306" ? Kind::Mono : Kind::Square;
        const StarterTrial trial(AvrScene(kind, {120, 60}).with(layers).document(), "rocks",
                                 platformOf(panel));
        QCOMPARE(trial.build(), "");
        const auto played = AvrRecorder::record(panel, trial.path("game.elf"), {0, PadA, PadB | PadLeft});
        QCOMPARE(errorOf(played), "");
        const Footprint estimate = footprintOf(trial.document, trial.game).value_or(Footprint());
        qInfo("Flash %lld, estimated %lld. RAM %lld, estimated %lld", played->flash, estimate.flash,
              played->ram, estimate.ram);
        QVERIFY(estimate.flash >= played->flash && estimate.flash < played->flash + 2500);
        QVERIFY(estimate.ram >= played->ram && estimate.ram < played->ram + 550);
    }
};

SPRITEYARD_TEST(AvrStartersTest)

} // namespace yard

#include "avr_starters_test.moc"
