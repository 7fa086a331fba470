#include "core/edit/fixes.h"

#include "core/model/split.h"

#include <QCoreApplication>

namespace yard {
namespace {

struct FixText {
    Q_DECLARE_TR_FUNCTIONS(FixText)
};

} // namespace

std::optional<Fix> fixFor(const Document &document, const Problem &problem)
{
    Fix fix{{}, document};
    auto &shape = std::get<Shape>(fix.result.items[document.indexOf(problem.item)].content);
    switch (problem.kind) {
    case Problem::Kind::OverReach: {
        fix.text = FixText::tr("Split the Line");
        qsizetype index = problem.point;
        for (const QPoint added :
             splitPoints(lineStart(shape.points, problem.point), shape.points[index].at, document.reach))
            shape.points.insert(index++, {added, Stroke::Line});
        break;
    }
    case Problem::Kind::SlotUsedTwice:
        fix.text = shape.freeSlot() ? FixText::tr("Use a Free Slot") : FixText::tr("Unmark the Point");
        shape.points[problem.point].output = shape.freeSlot();
        break;
    case Problem::Kind::StartsWithLine:
        fix.text = FixText::tr("Start with a Move to the Origin");
        shape.points.prepend({QPoint(), Stroke::Move});
        break;
    }
    return fix;
}

} // namespace yard
