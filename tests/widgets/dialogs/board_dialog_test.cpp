#include "core/formats/files.h"
#include "tests/support/driver.h"
#include "widgets/panels/board_meter.h"

#include <QCheckBox>
#include <QListView>
#include <QMessageBox>

namespace yard {

class BoardDialogTest : public QObject {
    Q_OBJECT

    static QSet<QRgb> colorsIn(const QImage &image)
    {
        QSet<QRgb> colors;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                colors.insert(image.pixel(x, y));
        }
        return colors;
    }

    static QImage thumbnailOf(Driver &ui, const QString &name)
    {
        const QAbstractItemModel &model = *ui.control<QListView>("Library").model();
        const int row = ui.document().indexOf(ui.document().itemNamed(name)->id);
        return model.index(row, 0).data(Qt::DecorationRole).value<QPixmap>().toImage();
    }

    static void addSprite(Driver &ui)
    {
        ui.inNextDialog([&](QDialog &) { ui.keys("Return"); });
        ui.keys("Ctrl+Alt+N, Esc");
    }

    /// Gives what the dialog said would change.
    static QString changeBoard(Driver &ui, const QString &title, const std::function<void()> &adjust = {})
    {
        QString said;
        ui.inNextDialog([&](QDialog &dialog) {
            ui.pickBoard(title);
            if (adjust)
                adjust();
            said = ui.control<QLabel>("Changes").text();
            Driver::pressing("Use This Board")(dialog);
        });
        ui.choose("Board...");
        return said;
    }

private Q_SLOTS:
    void aSmallArduboyGameHasNoProblems()
    {
        const Scratch scratch;
        Driver ui;
        ui.startProject("Arduboy");
        ui.clickEach({{0, 12}, {9, -9}, {-9, -9}, {0, 12}});
        QCOMPARE(colorsIn(ui.preview().picture()), (QSet<QRgb>{0xFF000000, 0xFFFFFFFF}));
        addSprite(ui);
        ui.keys("B");
        ui.click({3.5, 3.5});
        QCOMPARE(ui.editor().sheet()->pixels.at({3, 3}), 1);
        ui.keys("Ctrl+Shift+M");
        ui.dropItem("ship", {40, 30});
        ui.dropItem("sprite", {90, 30});
        QCOMPARE(ui.preview().picture().size(), QSize(128, 64));
        QCOMPARE(ui.preview().picture().pixel(40, 18), 0xFFFFFFFF);
        QCOMPARE(findProblemsOnBoard(ui.document()).size(), 0);
        QTRY_COMPARE(ui.control<BoardMeter>("Board meter").text(),
                     "Arduboy: " + bytesText(artSizeOf(ui.document()).total) + " of 28 KB");

        ui.answerFileDialog(scratch.path("game.yard"));
        ui.keys("Ctrl+S");
        QVERIFY(loadDocument(scratch.path("game.yard"))->document == ui.document());
    }

    void cancelingANewProjectKeepsTheOldOne()
    {
        Driver ui;
        ui.keys("Ctrl+Shift+N");
        const Document before = ui.document();
        ui.answerQuestion(QMessageBox::Discard);
        ui.inNextDialog([&](QDialog &) { ui.keys("Esc"); });
        ui.keys("Ctrl+N");
        QVERIFY(ui.document() == before);
        QVERIFY(ui.window().isWindowModified());
    }

    void aChangeSaysWhatItDoesAndIsOneStep()
    {
        Driver ui;
        const Document before = ui.document();
        const QString said = changeBoard(ui, "Game Boy");
        VERIFY_CONTAINS(said, "240×160");
        VERIFY_CONTAINS(said, "5 bits a channel");
        QCOMPARE(ui.document().itemNamed("meadow")->scene()->screen.size, QSize(240, 160));
        QCOMPARE(ui.editor().history().undoText(), "Change Board to GBA");
        ui.keys("Ctrl+Z");
        QVERIFY(ui.document() == before);
    }

    void aSceneThatKeptItsScreenIsOfferedTheBoards()
    {
        Driver ui;
        const Document before = ui.document();
        changeBoard(ui, "Nokia",
                    [&] { QTest::keyClick(&ui.control<QCheckBox>("Fit scenes"), Qt::Key_Space); });
        QVERIFY(ui.document().items == before.items);
        ui.clickItem("meadow");
        auto &offer = ui.control<QPushButton>("Use the Board's Screen");
        QVERIFY(offer.isVisible());
        QTest::mouseClick(&offer, Qt::LeftButton);
        QCOMPARE(ui.editor().scene()->screen.size, Screen::nokiaSize);
        QVERIFY(!offer.isVisible());
    }

    void aRigsThumbnailFollowsItsSprite()
    {
        Driver ui;
        ui.startProject("Desktop");
        addSprite(ui);
        ui.keys("Ctrl+Shift+R, Esc");
        ui.dropItem("sprite", {0, 0});
        QVERIFY(!colorsIn(thumbnailOf(ui, "rig")).contains(0xFFFF55FF));
        ui.clickItem("sprite");
        ui.canvas().setFocus();
        ui.keys("[, [, G");
        ui.click({3.5, 3.5});
        QVERIFY(colorsIn(thumbnailOf(ui, "rig")).contains(0xFFFF55FF));
    }

    void theCanvasPreviewAndThumbnailFollowTheBoard()
    {
        Driver ui;
        ui.startProject("Desktop");
        addSprite(ui);
        ui.keys("[, [, G");
        ui.click({3.5, 3.5});
        const auto allShow = [&](QRgb color) {
            return colorsIn(ui.canvas().grab().toImage()).contains(color) &&
                   ui.preview().picture().pixel(ui.preview().options().origin()) == color &&
                   colorsIn(thumbnailOf(ui, "sprite")).contains(color);
        };
        QVERIFY(allShow(0xFFFF55FF));
        changeBoard(ui, "Game Boy");
        QVERIFY(allShow(0xFFFF52FF));
        changeBoard(ui, "Arduboy");
        QVERIFY(allShow(0xFFFFFFFF));
        QVERIFY(!colorsIn(ui.canvas().grab(ui.canvas().rect()).toImage()).contains(0xFFFF55FF));
    }

    void aCustomBoardTakesItsValuesAndReportsTooMuchArt()
    {
        Driver ui;
        ui.startProject("Desktop");
        addSprite(ui);
        ui.clickItem("ship");
        changeBoard(ui, "Custom", [&] {
            ui.enter("Screen width", "84", Qt::Key_Tab);
            ui.enter("Screen height", "48", Qt::Key_Tab);
            QTest::keyClicks(&ui.control<QComboBox>("Colors"), "RGB444");
            QTest::keyClicks(&ui.control<QComboBox>("Pixels"), "Tall");
            ui.enter("Flash", "500", Qt::Key_Tab);
        });
        const Board wanted{Board::Model::Custom, {Screen::Kind::Tall, {84, 48}}, ColorDepth::Rgb444, 500};
        QVERIFY(ui.document().board == wanted);
        const QAbstractItemModel &problems = *ui.control<QListView>("Problems").model();
        QTRY_COMPARE(problems.rowCount(), 1);
        VERIFY_CONTAINS(problems.index(0, 0).data().toString(), "sprite: the art takes");
        QVERIFY(!ui.control<QPushButton>("Fix").isEnabled());

        auto &meter = ui.control<BoardMeter>("Board meter");
        QTRY_VERIFY(meter.text().endsWith("of 500 bytes"));
        QTimer::singleShot(0, &meter, [&] {
            QTest::mouseClick(meter.menu(), Qt::LeftButton, {},
                              meter.menu()->actionGeometry(meter.menu()->actions().at(1)).center());
        });
        QTest::mouseClick(&meter, Qt::LeftButton);
        QTRY_COMPARE(ui.editor().item()->name, "sprite");
    }

    void theMeterAsksForABoardWhereThereIsNone()
    {
        const Scratch scratch;
        Driver ui({scratch.write("ship.h", "short_point ship[] = {0,0,sP, 0,20,sL, 4096};")});
        QCOMPARE(findProblemsOnBoard(ui.document()).size(), 1);
        ui.inNextDialog([&](QDialog &) {
            ui.pickBoard("DOS");
            ui.keys("Return");
        });
        QTest::mouseClick(&ui.control<BoardMeter>("Board meter"), Qt::LeftButton);
        QVERIFY(ui.document().board == specOf(Board::Model::Dos).board);
        QCOMPARE(findProblemsOnBoard(ui.document()).size(), 0);
    }
};

SPRITEYARD_TEST(BoardDialogTest)

} // namespace yard

#include "board_dialog_test.moc"
