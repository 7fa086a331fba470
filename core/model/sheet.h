#pragma once

#include "core/model/pixels.h"

#include <optional>

namespace yard {

/// A place in a sheet's grid, from 0.
struct Cell {
    int column = 0;
    int row = 0;

    bool operator==(const Cell &) const = default;
};

/// A picture with a grid of cells. A lone sprite is a sheet of one cell.
struct Sheet {
    Pixels pixels;
    /// At least 1x1 and at most the picture. Pixels past the last whole cell are kept but belong to no cell.
    QSize cellSize;
    std::optional<ColorIndex> transparent = {};
    PaletteId palette = {};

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

    bool operator==(const Sheet &) const = default;
};

} // namespace yard
