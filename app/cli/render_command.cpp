#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "core/formats/files.h"
#include "core/formats/formats.h"
#include "core/render/renderer.h"

#include <cmath>

namespace yard::cli {
namespace {

Angle angleOf(const Call &call, const QString &option, const QString &text)
{
    bool valid = false;
    if (text.endsWith("deg", Qt::CaseInsensitive)) {
        const double degrees = text.chopped(3).toDouble(&valid);
        if (valid && std::isfinite(degrees))
            return Angle(int(std::lround(std::fmod(degrees, 360) * 4096 / 360)));
    } else if (const qint64 units = text.toLongLong(&valid); valid) {
        return Angle(int(units % 4096));
    }
    call.refuse(option, Text::tr("a whole number of 4096ths of a turn, or degrees such as 90deg"));
}

Shot shotOf(const Call &call)
{
    Shot shot{call.size("size").value_or(QSize()), call.point("at"),
              angleOf(call, "angle", call.text("angle").value_or("0"))};
    shot.scale = Percent(call.number("scale", 0, 1'000'000).value_or(100));
    shot.background = call.colorIndex("background").value_or(0);
    shot.color = call.colorIndex("color");
    shot.tile = call.has("tile");
    shot.frame = call.number("frame", 0, INT_MAX).value_or(0);
    shot.pen = {call.choice<PenKind>("pen", std::array{"thin", "thick", "corner"}).value_or(PenKind::Thin)};
    return shot;
}

QHash<PartId, Angle> partAnglesOf(const Call &call, const Item &item)
{
    QHash<PartId, Angle> angles;
    for (const QString &text : call.texts("part")) {
        if (!text.contains(u'='))
            call.refuse("part", Text::tr("a part's name and angle, such as turret=30deg"));
        const QString name = text.section(u'=', 0, -2);
        const Part *part = item.rig() ? findBy(item.rig()->parts, &Part::name, name) : nullptr;
        if (!part)
            throw Error{Text::tr("'%1' has no part named '%2'").arg(item.name, name), 0, call.file()};
        angles.insert(part->id, angleOf(call, "part", text.section(u'=', -1)));
    }
    return angles;
}

/// Fills in what depends on the item.
Shot fittedTo(const Document &document, const Item &item, Shot shot, const Call &call)
{
    shot.partAngles = partAnglesOf(call, item);
    shot.cell = chosenCell(call, item);
    if (const std::optional<QString> name = call.text("variant")) {
        const Variant *variant =
            item.sheet() ? findBy(item.sheet()->variants, &Variant::name, *name) : nullptr;
        if (!variant)
            throw Error{Text::tr("'%1' has no variant named '%2'").arg(item.name, *name), 0, call.file()};
        shot.variant = int(variant - item.sheet()->variants.constData()) + 1;
    }
    if (item.sheet() && !call.has("background"))
        shot.background = item.sheet()->blank();
    if (!shot.size.isValid())
        shot.size = shot.tile ? QSize(320, 200) : sizeToFit(document, item, shot);
    if (call.has("output") && !isValidPictureSize(shot.size.width(), shot.size.height()))
        throw WrongCall{Text::tr("the picture would be %1x%2, which is too large; give a --size")
                            .arg(shot.size.width())
                            .arg(shot.size.height())};
    return shot;
}

Exit renderItem(const Call &call)
{
    const bool writes = call.has("output") || !call.has("points");
    if (writes && !formatOf(call.output(), Format::Use::WritePicture))
        throw WrongCall{Text::tr("render writes %1").arg(extensionList(Format::Use::WritePicture))};
    const Shot asked = shotOf(call);
    const Document document = loadInput(call, call.file());
    const Item &item = chosenItem(call, document);
    const Shot shot = fittedTo(document, item, asked, call);
    if (writes)
        require(savePicture(Renderer().render(document, item, shot), call.output()));
    if (call.has("points")) {
        for (const LandedPoint &point : landedPoints(document, item, shot))
            call.out() << point.slot << ' ' << point.offset.x() << ' ' << point.offset.y() << '\n';
    }
    return Exit::Success;
}

} // namespace

Command renderCommand()
{
    const QList<QCommandLineOption> options{
        outputOption(),
        {"item", Text::tr("Which item, where there are several."), "NAME"},
        {"size", Text::tr("The picture's size. By default it fits the item."), "WxH"},
        {"at", Text::tr("The pixel under the origin or pivot. By default the center."), "X,Y"},
        {"angle", Text::tr("Clockwise, in 4096ths of a turn or as 90deg."), "N"},
        {"scale", Text::tr("100 by default."), "PERCENT"},
        {"color", Text::tr("The line color. By default the shape's own."), "INDEX"},
        {"background", Text::tr("What the picture is filled with first."), "INDEX"},
        {"points", Text::tr("Prints SLOT X Y for each output point, and needs no -o.")},
        {"pen", Text::tr("thin, thick or corner."), "PEN"},
        {"part", Text::tr("The angle of a rig's part. It may be given several times."), "NAME=ANGLE"},
        {"frame", Text::tr("Which frame, for parts that spin."), "N"},
        {"cell", Text::tr("Which cell of a sheet, from 0."), "COLUMN,ROW"},
        {"variant", Text::tr("Draws a sheet in one of its variants."), "NAME"},
        {"tile", Text::tr("Repeats the cell over the whole picture.")}};
    return {"render", "FILE -o OUT", Text::tr("Draws one item as the preview does."),
            options + inputOptions(), renderItem};
}

} // namespace yard::cli
