#pragma once

#include "core/model/ids.h"
#include "core/raster/short_point.h"

#include <QList>
#include <QPoint>
#include <QRect>
#include <QString>

#include <array>
#include <optional>

namespace yard {

inline constexpr int maxCoordinate = 4095;
inline constexpr int slotCount = 7;

/// One of the seven places in which a shape can report an output point.
class Slot {
public:
    explicit constexpr Slot(int number) : m_number(static_cast<std::uint8_t>(number))
    {
        Q_ASSERT(number >= 0 && number < slotCount);
    }

    constexpr int number() const { return m_number; }
    auto operator<=>(const Slot &) const = default;

private:
    std::uint8_t m_number;
};

inline constexpr std::array allSlots{Slot(0), Slot(1), Slot(2), Slot(3), Slot(4), Slot(5), Slot(6)};

/// How the pen arrives at a point.
enum class Stroke : std::uint8_t { Move, Line };

struct ShapePoint {
    /// +y is up.
    QPoint at;
    Stroke stroke = Stroke::Move;
    std::optional<Slot> output = {};

    /// Nothing if `bits` holds more than sL and an output number.
    static std::optional<ShapePoint> fromBits(QPoint at, qint64 bits);
    int bits() const;
    bool isLine() const { return stroke == Stroke::Line; }
    bool operator==(const ShapePoint &) const = default;
};

using Points = QList<ShapePoint>;

struct Shape {
    Points points;
    /// By slot. A name may be empty.
    std::array<QString, slotCount> outputNames = {};
    /// The line color in the editor. A game picks its own.
    ColorIndex color = 15;

    const QString &outputName(Slot slot) const { return outputNames[static_cast<size_t>(slot.number())]; }
    QString &outputName(Slot slot) { return outputNames[static_cast<size_t>(slot.number())]; }
    /// The index of the point that the engine reports in `slot`: the last one marked with it.
    std::optional<int> outputPoint(Slot slot) const;
    std::optional<Slot> freeSlot() const;
    bool operator==(const Shape &) const = default;
};

bool isValidCoordinate(qint64 value);
QPoint clampedToRange(QPoint point);

/// Where the line to `points[index]` starts. Before the first point, the pen is on the origin.
QPoint lineStart(const Points &points, int index);

/// The smallest rectangle that holds the points and the origin.
QRect boundsWithOrigin(const Points &points);

/// The points as the engine takes them, with the terminator.
QList<short_point> toShortPoints(const Points &points);

} // namespace yard
