#include "core/model/split.h"

#include "core/raster/line.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <tuple>
#include <vector>

namespace yard {
namespace {

constexpr std::array<Mirror, 4> mirrors{{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

/// Fewer pieces win. Among equals, points close to the true line and even pieces win.
struct Cost {
    int pieces = INT_MAX / 4;
    double roughness = 0;

    Cost operator+(Cost other) const { return {pieces + other.pieces, roughness + other.roughness}; }
    bool operator<(Cost other) const
    {
        return std::tie(pieces, roughness) < std::tie(other.pieces, other.roughness);
    }
};

/// The cheapest chain of safe pieces from a line's start to each of its pixels.
class Chains {
public:
    Chains(QPoint from, QPoint to, Reach reach) : m_from(from), m_span(to - from), m_reach(reach)
    {
        for (spriteyard::detail::LineWalk line({from.x(), from.y()}, {to.x(), to.y()}); !line.isDone();
             line.advance())
            append({line.position().x, line.position().y});
    }

    /// The chain to the line's end, without either end.
    QList<QPoint> toEnd() const { return chainTo(m_stops.back().previous); }

    /// The same for a line that `mirror` turns around: half a chain, then its reflection.
    QList<QPoint> symmetric(Mirror mirror) const
    {
        size_t best = 0;
        Cost bestCost;
        for (size_t index = 0; index <= (m_stops.size() - 1) / 2; ++index) {
            const Stop &stop = m_stops[index];
            const QPoint opposite = mirror(stop.at);
            const Cost cost =
                stop.cost + stop.cost + (stop.at == opposite ? Cost{0, 0} : pieceCost(stop.at, opposite));
            if (cost < bestCost && isSafe(stop.at, opposite, m_reach)) {
                best = index;
                bestCost = cost;
            }
        }
        const QList<QPoint> half = chainTo(best);
        QList<QPoint> chain = half;
        for (auto point = half.rbegin(); point != half.rend(); ++point) {
            if (mirror(*point) != *point)
                chain.append(mirror(*point));
        }
        return chain;
    }

private:
    struct Stop {
        QPoint at;
        Cost cost;
        size_t previous = 0;
    };

    void append(QPoint at)
    {
        Stop stop{at, m_stops.empty() ? Cost{0, 0} : Cost()};
        // Earlier stops are mostly cheaper, so trying them first spares most of the slow safety checks.
        const size_t farthest = std::min(m_stops.size(), size_t(*m_reach.pixels()));
        for (size_t index = m_stops.size() - farthest; index < m_stops.size(); ++index) {
            const Cost cost = m_stops[index].cost + pieceCost(m_stops[index].at, at);
            if (cost < stop.cost && isSafe(m_stops[index].at, at, m_reach))
                stop = {at, cost, index};
        }
        m_stops.push_back(stop);
    }

    Cost pieceCost(QPoint from, QPoint to) const
    {
        const QPoint offset = to - m_from;
        const double cross = double(offset.x()) * m_span.y() - double(offset.y()) * m_span.x();
        const double reach = *m_reach.pixels();
        return {1, 8 * cross * cross / QPoint::dotProduct(m_span, m_span) +
                       QPoint::dotProduct(to - from, to - from) / (reach * reach)};
    }

    /// The stops up to and including `index`, without the line's start.
    QList<QPoint> chainTo(size_t index) const
    {
        QList<QPoint> chain;
        for (; index != 0; index = m_stops[index].previous)
            chain.prepend(m_stops[index].at);
        return chain;
    }

    QPoint m_from;
    QPoint m_span;
    Reach m_reach;
    std::vector<Stop> m_stops;
};

QList<QPoint> splitAsGiven(QPoint from, QPoint to, Reach reach)
{
    const Chains chains(from, to, reach);
    for (const Mirror mirror : mirrors) {
        if (mirror(from) == to)
            return chains.symmetric(mirror);
    }
    return chains.toEnd();
}

} // namespace

QList<QPoint> splitPoints(QPoint from, QPoint to, Reach reach)
{
    if (isSafe(from, to, reach))
        return {};

    // A line and its mirrored and reversed twins all split the one of them that sorts first.
    const auto order = [](QPoint a, QPoint b) { return std::tuple(a.x(), a.y(), b.x(), b.y()); };
    QPoint start = from;
    QPoint end = to;
    Mirror chosen = mirrors[0];
    bool reversed = false;
    for (const Mirror mirror : mirrors) {
        for (const bool reverse : {false, true}) {
            const QPoint a = mirror(reverse ? to : from);
            const QPoint b = mirror(reverse ? from : to);
            if (order(a, b) < order(start, end))
                std::tie(start, end, chosen, reversed) = std::tuple(a, b, mirror, reverse);
        }
    }

    QList<QPoint> points = splitAsGiven(start, end, reach);
    std::transform(points.begin(), points.end(), points.begin(), chosen);
    if (reversed)
        std::reverse(points.begin(), points.end());
    return points;
}

Points splitLines(const Points &points, Reach reach)
{
    return Splitter().split(points, reach);
}

const Points &Splitter::split(const Points &points, Reach reach)
{
    if (points == m_points && reach == m_reach)
        return m_result;
    if (reach != m_reach || m_added.size() > 4 * points.size())
        m_added.clear();
    m_points = points;
    m_reach = reach;
    m_result.clear();
    for (int index = 0; index < points.size(); ++index) {
        if (points[index].isLine()) {
            const Line line{lineStart(points, index), points[index].at};
            auto known = m_added.constFind(line);
            if (known == m_added.constEnd())
                known = m_added.insert(line, splitPoints(line.first, line.second, reach));
            for (const QPoint added : *known)
                m_result.append({added, Stroke::Line});
        }
        m_result.append(points[index]);
    }
    return m_result;
}

} // namespace yard
