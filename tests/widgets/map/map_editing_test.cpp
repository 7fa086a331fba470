#include "core/formats/files.h"
#include "tests/support/driver.h"
#include "tests/support/pictures.h"
#include "tests/support/random_level.h"
#include "widgets/map/tile_picker.h"

namespace yard {

class MapEditingTest : public QObject {
    Q_OBJECT

    /// An empty map of 6x3 with tiles of 8x8, from the sheet "things".
    static void startMap(Driver &ui)
    {
        Dice dice(1);
        Document document = randomLevel(dice, {8, 8}, "\1\2\3");
        document.items.removeLast();
        ui.editor().reset(document);
        ui.clickItem("things");
        ui.inNextDialog([&](QDialog &) {
            ui.enter("Columns", "6", Qt::Key_Tab);
            ui.enter("Rows", "3");
        });
        ui.keys("Ctrl+Alt+M");
        ui.canvas().setFocus();
    }

    static QPointF tile(int column, int row) { return {column * 8 + 4.0, row * 8 + 4.0}; }

    static void pick(Driver &ui, QPoint from, QPoint to)
    {
        auto &picker = ui.control<TilePicker>("Tiles");
        QTest::mousePress(&picker, Qt::LeftButton, {}, from * 34 + QPoint(9, 9));
        QMouseEvent move(QEvent::MouseMove, to * 34 + QPoint(9, 9), QPointF(), Qt::NoButton, Qt::LeftButton,
                         {});
        QApplication::sendEvent(&picker, &move);
        QTest::mouseRelease(&picker, Qt::LeftButton, {}, to * 34 + QPoint(9, 9));
    }

    /// A digit for each cell, or a letter from a for one that is flipped.
    static QString tilesOf(Driver &ui, qsizetype layer = 0)
    {
        const Map &map = *ui.editor().map();
        QString text;
        for (int y = 0; y < map.size().height(); ++y) {
            for (const TileCode code : map.grid(layer).row(y)) {
                const Cell cell = map.tileOf(code).art.cell;
                text += code == TileCode()
                            ? QChar(u'.')
                            : QChar((code.flips() != 0 ? 'a' : '0') + cell.row * 3 + cell.column);
            }
            text += u' ';
        }
        return text.trimmed();
    }

private Q_SLOTS:
    void theToolsAnswerToTiledsKeys()
    {
        Driver ui;
        startMap(ui);
        ui.drag(tile(0, 0), tile(2, 0));
        ui.click(tile(2, 2), Qt::ShiftModifier);
        QCOMPARE(tilesOf(ui), "000... ..0... ..0...");
        pick(ui, {1, 0}, {2, 0});
        ui.keys("F");
        ui.click(tile(3, 1));
        QCOMPARE(tilesOf(ui), "000121 ..0121 ..0121");
        ui.keys("X, P");
        ui.drag(tile(0, 1), tile(1, 2));
        QCOMPARE(tilesOf(ui), "000121 cb0121 cb0121");
        ui.keys("E");
        ui.drag(tile(5, 0), tile(5, 1));
        ui.keys("C");
        ui.drag(tile(2, 0), tile(3, 0));
        ui.keys("Z");
        ui.click(tile(5, 1));
        QCOMPARE(tilesOf(ui), "00012a cb012b cb0121");
        ui.keys("Ctrl+Z, Ctrl+Z");
        QCOMPARE(tilesOf(ui), "000121 cb0121 cb0121");

        ui.keys("S");
        ui.click(tile(3, 0));
        ui.keys("Del, W");
        ui.click(tile(0, 0));
        ui.keys("R");
        ui.drag(tile(0, 0), tile(1, 0), Qt::ControlModifier);
        ui.keys("Ctrl+X");
        QCOMPARE(tilesOf(ui), "00..2. cb..2. cb..2.");
        ui.keys("Ctrl+V");
        ui.click(tile(5, 1));
        QCOMPARE(tilesOf(ui), "00..20 cb..20 cb..20");
    }

    void aSelectionALockAndRandomModeLimitTheStamp()
    {
        Driver ui;
        startMap(ui);
        ui.keys("Shift+N, R");
        ui.drag(tile(1, 0), tile(4, 2));
        pick(ui, {0, 0}, {2, 0});
        ui.keys("D, F");
        ui.click(tile(2, 1));
        const QString scattered = tilesOf(ui, 1);
        QVERIFY2(QRegularExpression(R"(^(\.[012]{4}\. ?){3}$)").match(scattered).hasMatch(),
                 qPrintable(scattered));
        QVERIFY(scattered.first(6) != scattered.last(6));
        QCOMPARE(tilesOf(ui), "...... ...... ......");
        ui.keys("Ctrl+L, Del");
        QCOMPARE(tilesOf(ui, 1), scattered);
        VERIFY_CONTAINS(ui.banner(), "locked");
        ui.choose("Crop to the Selection");
        QCOMPARE(tilesOf(ui, 1), QString(scattered).remove(u'.'));
    }

    void aCellLeavesTheMapWithItsLastTile()
    {
        Driver ui;
        startMap(ui);
        ui.drag(tile(0, 0), tile(1, 0));
        pick(ui, {1, 0}, {1, 0});
        ui.click(tile(0, 0));
        QCOMPARE(ui.editor().map()->cells.size(), 2);
        // Picking the same tile again brings the stamp back.
        ui.keys("E");
        pick(ui, {1, 0}, {1, 0});
        ui.click(tile(1, 0));
        QCOMPARE(tilesOf(ui), "11.... ...... ......");
        QCOMPARE(ui.editor().map()->cells.size(), 1);
    }

    void resizingWarnsOfMarkersThatItLeavesOut()
    {
        Driver ui;
        startMap(ui);
        ui.keys("I");
        ui.click(tile(5, 1));
        ui.keys("Return");
        ui.inNextDialog([&](QDialog &dialog) {
            const auto warns = [&] {
                return std::ranges::any_of(dialog.findChildren<QLabel *>(), [](const QLabel *label) {
                    return label->isVisible() && label->text().endsWith("outside the map: 1");
                });
            };
            QTRY_VERIFY(ui.control<QSpinBox>("Columns").hasFocus());
            QVERIFY(!warns());
            ui.type("4");
            QVERIFY(warns());
            ui.keys("Return");
        });
        ui.choose("Resize Map...");
        QCOMPARE(ui.editor().map()->size(), QSize(4, 3));
    }

    void aToolsWarningLeavesWithItsItem()
    {
        Driver ui;
        startMap(ui);
        ui.editor().reset(ui.document());
        ui.clickItem("level");
        ui.click(tile(0, 0));
        VERIFY_CONTAINS(ui.banner(), "Pick a tile first");
        ui.clickItem("things");
        QCOMPARE(ui.banner(), "");
    }

    void repaintingATileShowsWhereverItIs()
    {
        Driver ui;
        startMap(ui);
        ui.click(tile(0, 0));
        ui.keys("X");
        ui.click(tile(3, 0));
        ui.keys("Shift+B");
        ui.click({1.5, 2.5});
        QCOMPARE(ui.document().itemNamed("things")->sheet()->pixels.at({1, 2}), 15);
        const QPoint mirrored = ui.canvas().viewport().toWidget(QPointF(30.5, 2.5)).toPoint();
        QCOMPARE(ui.canvas().grab().toImage().pixel(mirrored), qRgb(255, 255, 255));
        QCOMPARE(ui.preview().picture().pixelIndex(ui.preview().options().origin() + QPoint(30 - 24, 2 - 12)),
                 15);
    }

    void markersAndSolidTilesReachTheHeaderAndTiled()
    {
        Driver ui;
        startMap(ui);
        ui.click(tile(0, 0));
        QTest::keyClick(&ui.control<QCheckBox>("Solid"), Qt::Key_Space);
        ui.keys("I");
        ui.click(tile(1, 1) + QPointF(1, -1));
        ui.type("goal");
        ui.keys("Return");
        ui.drag(tile(1, 1), tile(4, 2));
        const Scratch scratch;
        ui.exportTo(scratch.path("art.h"));
        VERIFY_CONTAINS(scratch.read("art.h"), "level_goal_x = 36;");
        ui.answerFileDialog(scratch.path("out.tmx"));
        ui.choose("Export Map for Tiled...");
        const Result<Loaded> loaded = loadDocument(scratch.path("out.tmx"));
        QCOMPARE(errorOf(loaded), "");
        QCOMPARE(loaded->document.items.first().map()->markers.value(0).at, QPoint(36, 20));
        QVERIFY(loaded->document.items.last().sheet()->marks.value({0, 0}).isSolid);
        ui.canvas().setFocus();
        ui.keys("Del");
        QVERIFY(ui.editor().map()->markers.isEmpty());
    }

    void aPictureBecomesALevelToDriveIn()
    {
        Dice dice(1);
        const Document level = randomLevel(dice, {16, 16}, "\1\2\3");
        Driver ui;
        ui.editor().reset(
            documentOf({{"dot", shapeOf({{0, 0, sP}, {1, 0, sL}})},
                        {"cave", layerAsSprite(level, *level.itemNamed("level")->map(), 0, 0)}}));
        ui.clickItem("cave");
        // What is typed replaces the first number, though a picture comes before it.
        ui.inNextDialog([&](QDialog &) {
            QTRY_VERIFY(ui.control<QSpinBox>("Tile width").hasFocus());
            ui.type("16");
            ui.keys("Return");
        });
        ui.choose("Cut Picture into Tiles...");
        QCOMPARE(ui.editor().map()->cells.size(), 6);
        ui.keys("Ctrl+Shift+M, Esc");
        ui.dropItem("cave_level", {100, 100});
        QVERIFY(ui.editor().scene()->follows);
        ui.dropItem("dot", {20, 20});
        ui.drag({20, 20}, {330, 204});
        QCOMPARE(ui.editor().playback().camera(), QPoint(336 - 320, 208 - 200));
    }
};

SPRITEYARD_TEST(MapEditingTest)

} // namespace yard

#include "map_editing_test.moc"
