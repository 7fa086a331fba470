#pragma once

#include <QList>
#include <QPoint>

namespace yard {

/// A reflection in neither, either or both axes. It undoes itself.
struct Mirror {
    int x = 1;
    int y = 1;

    QPoint operator()(QPoint point) const { return {point.x() * x, point.y() * y}; }
    bool operator==(const Mirror &) const = default;
};

/// The axes across which edits are repeated.
struct Symmetry {
    bool leftRight = false;
    bool topBottom = false;

    explicit operator bool() const { return leftRight || topBottom; }

    bool isOnAxis(QPoint point) const
    {
        return (leftRight && point.x() == 0) || (topBottom && point.y() == 0);
    }
    /// The one that changes nothing comes first.
    QList<Mirror> mirrors() const
    {
        QList<Mirror> all{{}};
        if (leftRight)
            all.append({-1, 1});
        if (topBottom)
            all.append({1, -1});
        if (leftRight && topBottom)
            all.append({-1, -1});
        return all;
    }

    bool operator==(const Symmetry &) const = default;
};

} // namespace yard
