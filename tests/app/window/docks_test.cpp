#include "tests/support/driver.h"

#include <QApplication>
#include <QRadioButton>

namespace yard {

class DocksTest : public QObject {
    Q_OBJECT

    static QDockWidget &dock(Driver &ui, const char *name)
    {
        return *ui.window().findChild<QDockWidget *>(name);
    }
    static bool isSeen(Driver &ui, const char *name) { return !dock(ui, name).visibleRegion().isEmpty(); }

    static void closeTab(Driver &ui, const QString &title)
    {
        for (const QTabBar *bar : ui.window().findChildren<QTabBar *>(Qt::FindDirectChildrenOnly)) {
            if (bar->isVisible() && bar->tabText(bar->currentIndex()) == title)
                QTest::mouseClick(static_cast<QToolButton *>(bar->layout()->itemAt(1)->widget()),
                                  Qt::LeftButton);
        }
        QApplication::processEvents();
    }

private Q_SLOTS:
    void codeAndProblemsStayOutOfTheWayUntilTheyAreWanted()
    {
        Driver ui;
        ui.clickItem("falcon");
        QVERIFY(dock(ui, "code").isHidden() && dock(ui, "problems").isHidden());
        const int whole = ui.canvas().height();
        ui.keys("F12");
        QTRY_VERIFY(isSeen(ui, "code") && dock(ui, "code").height() < ui.window().height() / 3);

        auto &problems = ui.control<QToolButton>("Show the Problems");
        QVERIFY(problems.isHidden());
        ui.clickItem("wheel");
        ui.choose("Delete Item");
        QTRY_VERIFY(problems.isVisible());
        problems.click();
        QTRY_VERIFY(isSeen(ui, "problems"));
        closeTab(ui, problems.text());
        QTRY_VERIFY(dock(ui, "problems").isHidden() && !dock(ui, "code").titleBarWidget());
        ui.keys("F12");
        ui.window().findChild<Banner *>()->hide();
        ui.clickItem("falcon");
        QTRY_COMPARE(ui.canvas().height(), whole);
    }

    void theLayersTabComesWithSheetsAsItWasLeft()
    {
        Driver ui;
        ui.clickItem("tanks");
        QTRY_VERIFY(!dock(ui, "layers").isHidden() && isSeen(ui, "inspector"));
        ui.keys("Shift+N");
        QTRY_VERIFY(isSeen(ui, "layers"));
        ui.clickItem("falcon");
        QTRY_VERIFY(dock(ui, "layers").isHidden() && isSeen(ui, "inspector"));
        ui.clickItem("mosaic");
        QTRY_VERIFY(isSeen(ui, "layers"));
        ui.choose("Reset Layout");
        QTRY_VERIFY(!dock(ui, "layers").isHidden() && isSeen(ui, "inspector"));
    }

    void aKeptLayoutLeavesNoStrayRowOfTabs()
    {
        {
            Driver ui;
            ui.clickItem("tanks");
            QVERIFY(ui.window().close());
        }
        Driver ui({YARD_SOURCE_FOLDER "/resources/treads/color.yard"}, true);
        QTRY_VERIFY(isSeen(ui, "inspector"));
        const QList<QTabBar *> bars = ui.window().findChildren<QTabBar *>(Qt::FindDirectChildrenOnly);
        QCOMPARE(
            std::ranges::count_if(bars, [](const QTabBar *bar) { return !bar->visibleRegion().isEmpty(); }),
            1);
    }

    void aNewProjectCanStartWithASpriteAndTheChoiceIsKept()
    {
        Driver ui;
        for (const bool picks : {true, false}) {
            ui.inNextDialog([&](QDialog &dialog) {
                if (picks)
                    ui.control<QRadioButton>("A sprite to paint").click();
                dialog.accept();
            });
            ui.inNextDialog([&](QDialog &dialog) {
                ui.enter("Width", "24", Qt::Key_Tab);
                dialog.accept();
            });
            ui.keys("Ctrl+N");
            QVERIFY(!ui.hasUnusedAnswers() && ui.document().items.size() == 1 && ui.editor().sheet());
            QCOMPARE(ui.editor().sheet()->cellSize.width(), 24);
            ui.click({2.5, 2.5});
            QVERIFY(ui.editor().sheet()->pixels.at({2, 2}) != ui.editor().sheet()->blank());
            ui.keys("Ctrl+Z");
        }
    }
};

SPRITEYARD_TEST(DocksTest)

} // namespace yard

#include "docks_test.moc"
