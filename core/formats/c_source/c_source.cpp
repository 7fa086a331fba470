#include "core/formats/c_source/c_source.h"

#include "core/formats/c_source/declarations.h"
#include "core/formats/c_source/lexer.h"
#include "core/formats/c_source/preprocessor.h"
#include "core/model/names.h"

namespace yard {
namespace {

constexpr qsizetype fieldsInPoint = 3;

int coordinateOf(const c::Scalar &scalar)
{
    if (!isValidCoordinate(scalar.value))
        throw Error{
            FormatText::tr("the coordinate %1 is outside -%2 to %2").arg(scalar.value).arg(maxCoordinate),
            scalar.line};
    return int(scalar.value);
}

/// The index of the terminator's x.
std::optional<qsizetype> findTerminator(const QList<c::Scalar> &scalars)
{
    for (qsizetype at = 0; at < scalars.size(); at += fieldsInPoint) {
        if (scalars[at].value == END_OF_SHORT_POINTS)
            return at;
    }
    return std::nullopt;
}

/// A terminator in a y or bits field means that a value before it is missing or one too many.
void refuseShiftedTerminator(const QList<c::Scalar> &scalars, const QString &name)
{
    for (const c::Scalar &scalar : scalars) {
        if (scalar.value == END_OF_SHORT_POINTS)
            throw Error{
                FormatText::tr("END_OF_SHORT_POINTS is not an x in %1: each point needs x, y and bits")
                    .arg(name),
                scalar.line};
    }
}

Points pointsOf(const QList<c::Scalar> &scalars)
{
    Points points;
    for (qsizetype at = 0; at < scalars.size(); at += fieldsInPoint) {
        const c::Scalar &bits = scalars[at + 2];
        const std::optional<ShapePoint> point =
            ShapePoint::fromBits({coordinateOf(scalars[at]), coordinateOf(scalars[at + 1])}, bits.value);
        if (!point)
            throw Error{FormatText::tr("the bits %1 are not sP or sL with an optional sOUT0 to sOUT6")
                            .arg(bits.value),
                        bits.line};
        points.append(*point);
    }
    return points;
}

/// Our headers follow each shape with a constant `shape_name` for each of its slots.
void recoverOutputNames(Shape &shape, const c::PointArray &array)
{
    const QString prefix = array.name + (array.name.endsWith(u'_') ? "" : "_");
    for (const auto &[constant, value] : array.constantsAfter) {
        const QString name = QString::fromUtf8(constant);
        if (!name.startsWith(prefix) || value < 0 || value >= slotCount)
            continue;
        const Slot slot{int(value)};
        if (shape.outputPoint(slot) && shape.outputNames[slot].isEmpty() &&
            name != prefix + unnamedOutput(slot))
            shape.outputNames[slot] = name.mid(prefix.size());
    }
}

class ShapeCollector {
public:
    explicit ShapeCollector(bool ownHeader) : m_ownHeader(ownHeader) {}

    void add(const c::PointArray &array)
    {
        if (array.extents.size() == 1)
            return add(array, array.name, array.scalars);
        const qsizetype rowSize = array.extents[1] * fieldsInPoint;
        for (qsizetype row = 0; row * rowSize < array.scalars.size(); ++row)
            add(array, array.name + u'_' + QString::number(row), array.scalars.mid(row * rowSize, rowSize));
    }

    Loaded result() const
    {
        if (m_loaded.document.items.isEmpty())
            throw m_loaded.warnings.value(
                0, {FormatText::tr("there is no initialized short_point array in this file")});
        return m_loaded;
    }

private:
    void add(const c::PointArray &array, const QString &name, const QList<c::Scalar> &scalars)
    {
        const std::optional<qsizetype> end = findTerminator(scalars);
        refuseShiftedTerminator(scalars.first(end.value_or(scalars.size())), name);
        if (!end)
            return warn(array,
                        FormatText::tr("%1 is not a shape, because it does not end with END_OF_SHORT_POINTS")
                            .arg(name));
        if (std::any_of(scalars.begin() + *end + fieldsInPoint, scalars.end(),
                        [](const c::Scalar &scalar) { return scalar.value != 0; }))
            warn(array, FormatText::tr("the points after END_OF_SHORT_POINTS in %1 were left out").arg(name));

        Shape shape{pointsOf(scalars.first(*end))};
        if (m_ownHeader)
            recoverOutputNames(shape, array);
        const QString unique = m_names.claim(name);
        if (unique != name)
            warn(array, FormatText::tr("there is another %1, so this one is named %2").arg(name, unique));
        m_loaded.document.add({{}, unique, shape});
    }

    void warn(const c::PointArray &array, const QString &message)
    {
        m_loaded.warnings.append({message, array.line});
    }

    bool m_ownHeader;
    Loaded m_loaded;
    UniqueNames m_names;
};

Loaded shapesIn(const c::Tokens &tokens, bool ownHeader)
{
    ShapeCollector collector(ownHeader);
    for (const c::PointArray &array : c::findPointArrays(c::preprocess(tokens))) {
        if (!ownHeader || array.name != fontSymbol)
            collector.add(array);
    }
    return collector.result();
}

} // namespace

Loaded readCSource(const Input &input)
{
    const QString text = input.text();
    return shapesIn(c::tokenize(text), text.contains(headerSignature));
}

Loaded readCFragment(const QString &text)
{
    c::Tokens tokens = c::tokenize(text);
    const auto isType = [](const c::Token &token) { return token.is("short_point"); };
    if (std::none_of(tokens.cbegin(), tokens.cend(), isType)) {
        if (!tokens.isEmpty() && tokens.last().is(";"))
            tokens.removeLast();
        if (tokens.size() > 2 && tokens[0].is("{") && tokens[1].is("{") && tokens.last().is("}"))
            tokens = tokens.sliced(1, tokens.size() - 2);
        if (!tokens.isEmpty() && !tokens.last().is(","))
            tokens += c::tokenize(",");
        tokens = c::tokenize("short_point pasted[] = {") + tokens + c::tokenize("END_OF_SHORT_POINTS};");
    }
    return shapesIn(tokens, true);
}

} // namespace yard
