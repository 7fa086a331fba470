#include "tests/bench/latency.h"

#include "app/window/main_window.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QMouseEvent>
#include <QRandomGenerator>
#include <QStringLiteral>
#include <Qt>

#include <QMenuBar>
#include <cmath>
#include <cstdio>

#include "core/formats/files.h"

#include "tests/bench/large_files.h"
#include "tests/bench/memory.h"
#include "tests/bench/projects.h"

namespace yard::bench {
namespace {

/// The window at 1920x1080, with a document of the benchmark's making.
class Stage {
public:
    explicit Stage(const Document &document)
    {
        window.resize(1920, 1080);
        window.show();
        window.editor().reset(document);
        settle();
    }

    static void settle()
    {
        for (const QDeadlineTimer deadline(400); !deadline.hasExpired();)
            QCoreApplication::processEvents();
    }

    void send(QEvent::Type type, QPointF at)
    {
        const QPointF place = canvas->viewport().toWidget(at);
        QMouseEvent event(type, place, place, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QApplication::sendEvent(canvas, &event);
    }

    QAction *action(const QString &text) const
    {
        for (const QAction *menu : window.menuBar()->actions()) {
            for (QAction *entry : menu->menu()->actions()) {
                if (entry->text() == text)
                    return entry;
            }
        }
        qFatal("there is no menu entry %s", qPrintable(text));
    }

    /// The milliseconds until everything that a step changed is painted.
    static double timed(const std::function<void()> &step)
    {
        QElapsedTimer clock;
        clock.start();
        step();
        QCoreApplication::sendPostedEvents();
        return double(clock.nsecsElapsed()) / 1e6;
    }

    static void measure(const char *name, int count, const std::function<void(int)> &step)
    {
        std::vector<double> times;
        times.reserve(count);
        for (int index = 0; index < count; ++index) {
            times.push_back(timed([&] {
                step(index);
                QCoreApplication::processEvents();
            }));
        }
        print(name, times);
    }

    /// 500 strokes of five places each.
    void measureStrokes(const char *name, const std::function<QPointF(int stroke, int move)> &placeOf)
    {
        constexpr int moves = 5;
        measure(name, 500 * moves, [&](int step) {
            const QPointF at = placeOf(step / moves, step % moves);
            send(step % moves == 0 ? QEvent::MouseButtonPress : QEvent::MouseMove, at);
            if (step % moves == moves - 1)
                send(QEvent::MouseButtonRelease, at);
        });
    }

    static void print(const char *name, std::vector<double> times)
    {
        std::sort(times.begin(), times.end());
        std::printf("%-14s median %.2f ms, 99th percentile %.2f ms\n", name, times[times.size() / 2],
                    times[times.size() * 99 / 100]);
    }

    MainWindow window;
    Canvas *canvas = window.findChild<Canvas *>();
};

Shape starOf(int count, double radius)
{
    Shape shape;
    for (int index = 0; index < count; ++index) {
        const double turn = 2 * M_PI * index / count;
        const double length = radius * (0.8 + 0.2 * std::sin(turn * 60));
        shape.points.append({(QPointF(std::sin(turn), std::cos(turn)) * length).toPoint(),
                             index == 0 ? Stroke::Move : Stroke::Line});
    }
    return shape;
}

bool editLatency()
{
    Document document;
    for (int index = 0; index < 1000; ++index)
        document.add(
            {{}, QStringLiteral("shape_%1").arg(index), index == 0 ? starOf(2000, 180) : starOf(20, 15)});
    Stage stage(document);
    const QPoint start = document.items.first().shape()->points[500].at;
    stage.send(QEvent::MouseButtonPress, start);
    Stage::measure("edit-latency", 1000, [&](int step) {
        stage.send(QEvent::MouseMove, start + QPoint(5 + step % 37, step % 23));
    });
    return stage.window.editor().document() != document;
}

/// Eight layers, each with specks in every tile, so that compositing can neither skip nor predict any.
Sheet speckledSheet()
{
    const Sheet blank = blankSheet({4096, 4096}, 1, 1, 255);
    QRandomGenerator dice(1);
    PaintLayers layers;
    for (int id = 1; id <= 8; ++id) {
        QByteArray rows = blank.pixels.rows();
        for (char &index : rows)
            index = dice.bounded(4) == 0 ? char(32 + id) : index;
        layers.append({{id}, {}, {blank.pixels.size(), rows}});
    }
    return withLayers(blank, layers);
}

/// Strokes of 250 pixels all over a middle layer of a large sheet, at 100%, where the most pixels are on
/// screen.
bool paintLatency()
{
    Document document;
    document.add({{}, "map", speckledSheet()});
    Stage stage(document);
    stage.window.editor().select({.item = document.items.first().id, .paintLayer = {4}});
    stage.window.findChild<QDockWidget *>("layers")->raise();
    stage.action("&Pencil")->trigger();
    stage.canvas->setZoom(1);
    Stage::settle();
    const qint64 before = kilobytes("VmRSS");
    stage.measureStrokes("paint-latency", [](int stroke, int move) {
        return QPoint(1500 + stroke * 37 % 800, 1700 + stroke * 11 % 450) + QPoint(62, 55) * move;
    });
    std::printf("%-14s 500 strokes add %lld MB\n", "", (kilobytes("VmRSS") - before) / 1024);
    return stage.window.editor().history().count() > 450;
}

/// Strokes with a stamp of 3x2 all over the upper layer of a full map of 1024x1024 tiles of 16x16: at 100%,
/// and with all of it in view.
bool mapLatency()
{
    Document document = loadDocument(":/treads/color.yard")->document;
    Map map = *document.itemNamed("level")->map();
    QRandomGenerator dice(1);
    TileGrid grid({1024, 1024});
    QList<TileCode> codes = grid.tiles(grid.rect());
    std::ranges::generate(codes, [&] {
        return TileCode::of(1 + dice.bounded(int(map.cells.size())), TileFlips(dice.bounded(8)));
    });
    map.layers = {{{2}, {}, grid.stored()}};
    grid.write(grid.rect(), codes);
    map.layers.prepend({{1}, {}, grid.stored()});
    // One cell shows only in the last corner.
    grid.write({1023, 1023, 1, 1},
               {map.codeFor({{document.itemNamed("boom")->id, {}}}).value_or(TileCode())});
    map.layers.first().pixels = grid.stored();
    const ItemId id = document.add({{}, "world", map});

    Stage stage(document);
    stage.window.editor().select({id});
    auto *tools = qobject_cast<Toolbox *>(stage.action("&Stamp")->parent());
    tools->setOption(&ToolOptions::stamp, stampOfCells(document.itemNamed("tiles")->id, {0, 0, 3, 2}));
    for (const bool isWhole : {false, true}) {
        isWhole ? stage.canvas->fit() : stage.canvas->setZoom(1);
        Stage::settle();
        const QRectF seen = stage.canvas->viewport().visible() & QRectF(QPointF(), map.pixelSize());
        stage.measureStrokes(isWhole ? "  zoomed out" : "map-latency", [&](int stroke, int move) {
            return seen.topLeft() + QPointF((stroke * 37 % 600 + move * 62) * seen.width(),
                                            (stroke * 11 % 650 + move * 55) * seen.height()) /
                                        900;
        });
    }
    return stage.window.editor().history().count() > 900;
}

/// Every frame of every sample scene, during playback.
bool sceneFrame()
{
    const Document sample = loadDocument(":/sample.yard")->document;
    Stage stage(sample);
    Editor &editor = stage.window.editor();
    std::vector<double> times;
    for (const Item &item : sample.items) {
        if (!item.scene())
            continue;
        editor.select({item.id});
        Stage::settle();
        editor.playback().setPlaying(true);
        for (int frame = 0; frame < item.scene()->frames; ++frame)
            times.push_back(Stage::timed([&] { editor.playback().show(frame); }));
    }
    Stage::print("scene-frame", times);
    return !times.empty();
}

} // namespace

QList<Measurement> windowMeasurements()
{
    return {{"edit-latency", editLatency},       {"paint-latency", paintLatency}, {"map-latency", mapLatency},
            {"scene-frame", sceneFrame},         {"projects", measureProjects},   {"c-array", measureCArray},
            {"sheet-header", measureSheetHeader}};
}

} // namespace yard::bench
