#include "core/formats/files.h"
#include "core/render/sheet_image.h"
#include "tests/support/driver.h"
#include "tests/support/pictures.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QByteArrayList>

namespace yard {

class SheetEditingTest : public QObject {
    Q_OBJECT

    static QString picture(const Scratch &scratch)
    {
        const Sheet sheet = withEachLayer(blankSheet({8, 8}, 1, 1, 0), [](Pixels &pixels) {
            pixels.fill({3, 3, 2, 2}, 4);
        });
        return savePicture(sheetImage(sheet, vgaColors(), sheet.pixels.rect()), scratch.path("a.pcx"))
                   ? scratch.path("a.pcx")
                   : QString();
    }

private Q_SLOTS:
    void aStrokeChangesItsPixelsAndSavesInPlace()
    {
        const Scratch scratch;
        Driver ui({picture(scratch)});
        const Pixels before = ui.editor().sheet()->pixels;
        ui.keys("B");
        ui.drag({0.5, 0.5}, {5.5, 0.5});
        Pixels expected = before;
        expected.fill({0, 0, 6, 1}, ui.editor().sheet()->pixels.at({0, 0}));
        QVERIFY(expected != before);
        QVERIFY(ui.editor().sheet()->pixels.composite() == expected);
        ui.keys("Ctrl+S");
        COMPARE_PICTURES(loadPicture(scratch.path("a.pcx"))->image,
                         indexedImage(expected.size(), expected.rows(), vgaColors()));
        ui.keys("Ctrl+Z");
        QVERIFY(ui.editor().sheet()->pixels.composite() == before);
    }

    void aPointSnapsToThePivotAndAppliesToARowOrColumn()
    {
        Sheet sheet = blankSheet({8, 8}, 2, 2, 0);
        sheet.palette = {1};
        Driver ui;
        ui.editor().reset(documentOf({{"hull", sheet}}));
        const auto point = [&](Cell cell) { return ui.editor().sheet()->marks.value(cell).outputs[Slot(0)]; };
        ui.keys("O");
        ui.click({4.3, 3.8}, Qt::ShiftModifier);
        ui.keys("Return");
        QVERIFY(point({0, 0}) == QPoint(8, 8) && point({1, 0}) == QPoint(8, 8) && !point({0, 1}));
        ui.click({9.5, 2.4});
        ui.choose("Apply to the Column");
        QVERIFY(point({1, 1}) == QPoint(3, 5) && !point({0, 1}));
    }

    void aStrokeLooksAsItDoesAfterAFullRepaint_data()
    {
        QTest::addColumn<double>("zoom");
        // At other zooms, which of two pixels Qt shows may depend on where the repainted part starts.
        for (const double zoom : {0.125, 1.0, 2.0})
            QTest::addRow("%g", zoom) << zoom;
    }

    void aStrokeLooksAsItDoesAfterAFullRepaint()
    {
        QFETCH(double, zoom);
        Driver ui;
        ui.clickItem("mosaic");
        ui.keys("B");
        const auto seen = [&] {
            // A zoom would keep to the pointer.
            QEvent leave(QEvent::Leave);
            QApplication::sendEvent(&ui.canvas(), &leave);
            return ui.canvas().grab().toImage();
        };
        const auto zoomAfresh = [&] {
            ui.canvas().setZoom(8);
            seen();
            ui.keys("Ctrl+0");
            ui.canvas().setZoom(zoom);
        };
        zoomAfresh();
        for (const int y : {61, 96, 131}) {
            seen();
            ui.drag({63, qreal(y)}, {141, y + 17.0});
        }
        const QImage patched = seen();
        zoomAfresh();
        COMPARE_PICTURES(seen(), patched);
    }

    void selectedPixelsMove()
    {
        const Scratch scratch;
        Driver ui({picture(scratch)});
        ui.keys("M");
        ui.drag({3.5, 3.5}, {4.5, 4.5});
        ui.keys("Right, Right, Esc");
        QCOMPARE(rowsAsText(ui.editor().sheet()->pixels.rows({0, 3, 8, 1}), 8), QByteArrayList{".....44."});
    }

    void aPictureChangedOnDiskIsReloaded()
    {
        const Scratch scratch;
        Driver ui({picture(scratch)});
        QImage image = loadPicture(scratch.path("a.pcx"))->image;
        image.setPixel(0, 0, 9);
        QVERIFY(savePicture(image, scratch.path("a.pcx")));
        QTRY_COMPARE(ui.editor().sheet()->pixels.at({0, 0}), 9);
    }
};

SPRITEYARD_TEST(SheetEditingTest)

} // namespace yard

#include "sheet_editing_test.moc"
