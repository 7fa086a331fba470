#include "core/model/problems.h"

#include <QCoreApplication>

namespace yard {
namespace {

class ProblemFinder {
    Q_DECLARE_TR_FUNCTIONS(ProblemFinder)

public:
    static QList<Problem> inShape(ItemId id, const Shape &shape, Reach reach)
    {
        QList<Problem> problems;
        for (int index = 0; index < shape.points.size(); ++index) {
            const ShapePoint &point = shape.points[index];
            const QPoint start = lineStart(shape.points, index);
            if (index == 0 && point.isLine())
                problems.append({Problem::Kind::StartsWithLine, id, index,
                                 tr("the first point is a line, but must be a move")});
            if (point.isLine() && !isSafe(start, point.at, reach)) {
                problems.append({Problem::Kind::OverReach, id, index,
                                 tr("the line from %1 to %2 exceeds the reach of %3 at %4 of 4096 angles; "
                                    "export splits it")
                                     .arg(text(start), text(point.at))
                                     .arg(*reach.pixels())
                                     .arg(unsafeAngles(start, point.at, reach).count())});
            }
            if (point.output && shape.outputPoint(*point.output) != index) {
                problems.append({Problem::Kind::SlotUsedTwice, id, index,
                                 tr("output slot %1 is used again after %2, so this point is never reported")
                                     .arg(point.output->number())
                                     .arg(text(point.at))});
            }
        }
        return problems;
    }

private:
    static QString text(QPoint point) { return QStringLiteral("(%1, %2)").arg(point.x()).arg(point.y()); }
};

} // namespace

QList<Problem> findProblems(const Item &item, Reach reach)
{
    return item.shape() ? ProblemFinder::inShape(item.id, *item.shape(), reach) : QList<Problem>();
}

QList<Problem> findProblems(const Document &document)
{
    QList<Problem> problems;
    for (const Item &item : document.items)
        problems += findProblems(item, document.reach);
    return problems;
}

} // namespace yard
