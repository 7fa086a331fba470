#pragma once

#include "core/model/cell.h"
#include "core/model/pixels.h"
#include "core/model/slot.h"

#include <QMap>

#include <optional>

namespace yard {

/// How far from a cell's corner a mark may be, in its own unit.
inline constexpr int maxMark = 32767;

/// What is marked on one cell, from its top-left corner.
struct CellMarks {
    /// In half pixels, as the engine takes it. The default is the center.
    std::optional<QPoint> pivot = {};
    /// Pixels.
    BySlot<std::optional<QPoint>> outputs = {};

    bool operator==(const CellMarks &) const = default;
};

/// A picture with a grid of cells. A lone sprite is a sheet of one cell.
struct Sheet {
    Pixels pixels;
    /// At least 1x1 and at most the picture. Pixels past the last whole cell are kept but belong to no cell.
    QSize cellSize;
    std::optional<ColorIndex> transparent = {};
    PaletteId palette = {};
    /// Only for cells that have any. They outlast a change of the grid.
    QMap<Cell, CellMarks> marks = {};
    /// A name may be empty.
    BySlot<QString> outputNames = {};

    int columns() const { return pixels.size().width() / cellSize.width(); }
    int rows() const { return pixels.size().height() / cellSize.height(); }
    bool allowsCellSize(QSize size) const
    {
        return pixels.rect().contains(QRect(QPoint(), size)) && !size.isEmpty();
    }
    bool hasCell(Cell cell) const { return QRect(0, 0, columns(), rows()).contains(cell.column, cell.row); }

    QRect cellRect(Cell cell) const
    {
        return {QPoint(cell.column * cellSize.width(), cell.row * cellSize.height()), cellSize};
    }

    std::optional<Cell> cellAt(QPoint pixel) const
    {
        const Cell cell{pixel.x() / cellSize.width(), pixel.y() / cellSize.height()};
        return pixels.rect().contains(pixel) && hasCell(cell) ? std::optional(cell) : std::nullopt;
    }

    QPoint centerPivot() const { return {cellSize.width(), cellSize.height()}; }
    QPoint pivotOf(Cell cell) const { return marks.value(cell).pivot.value_or(centerPivot()); }

    bool operator==(const Sheet &) const = default;
};

} // namespace yard
