#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "core/formats/json_text.h"

namespace yard::cli {
namespace {

JsonText::Members describe(const Shape &shape)
{
    QList<JsonText> points;
    for (const ShapePoint &point : shape.points)
        points.append(JsonText::inlineArray({point.at.x(), point.at.y(), point.bits()}));
    QList<JsonText> outputs;
    for (const Slot slot : allSlots) {
        if (shape.outputPoint(slot))
            outputs.append(
                JsonText::inlineObject({{"slot", slot.number()}, {"name", shape.outputName(slot)}}));
    }
    return {{"points", JsonText::inlineArray(points)}, {"outputs", JsonText::inlineArray(outputs)}};
}

JsonText::Members describe(const Sheet &sheet)
{
    return {{"width", sheet.pixels.size().width()},
            {"height", sheet.pixels.size().height()},
            {"cell", JsonText::inlineArray({sheet.cellSize.width(), sheet.cellSize.height()})},
            {"columns", sheet.columns()},
            {"rows", sheet.rows()},
            {"transparent", JsonText::numberOrNull(sheet.transparent)}};
}

Exit printInfo(const Call &call)
{
    const Document document = loadInput(call, call.file());
    QList<JsonText> items;
    for (const Item &item : document.items) {
        const JsonText::Members common{{"name", item.name}, {"kind", nameOf(item.kind(), kindNames)}};
        items.append(JsonText::object(
            common + std::visit([](const auto &content) { return describe(content); }, item.content)));
    }
    call.out() << JsonText::object({{"reach", JsonText::numberOrNull(document.reach.pixels())},
                                    {"items", JsonText::array(items)}})
                      .toUtf8();
    return Exit::Success;
}

} // namespace

Command infoCommand()
{
    return {"info", "FILE", Text::tr("Prints the items of a file as JSON."), inputOptions(), printInfo};
}

} // namespace yard::cli
