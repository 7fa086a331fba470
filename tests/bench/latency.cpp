#include "tests/bench/latency.h"

#include "app/main_window.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QMouseEvent>
#include <QStringLiteral>
#include <Qt>

#include <cmath>
#include <cstdio>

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
        auto *canvas = window.findChild<Canvas *>();
        const QPointF place = canvas->viewport().toWidget(at);
        QMouseEvent event(type, place, place, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QApplication::sendEvent(canvas, &event);
    }

    /// Times each step until everything that it changed is painted, and prints the line.
    static void measure(const char *name, int count, const std::function<void(int)> &step)
    {
        std::vector<double> times;
        for (int index = 0; index < count; ++index) {
            QElapsedTimer clock;
            clock.start();
            step(index);
            QCoreApplication::processEvents();
            times.push_back(double(clock.nsecsElapsed()) / 1e6);
        }
        std::sort(times.begin(), times.end());
        std::printf("%-14s median %.2f ms, 99th percentile %.2f ms\n", name, times[times.size() / 2],
                    times[times.size() * 99 / 100]);
    }

    MainWindow window;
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

} // namespace

QList<Measurement> windowMeasurements()
{
    return {{"edit-latency", editLatency}};
}

} // namespace yard::bench
