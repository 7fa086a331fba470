#pragma once

#include "core/model/ids.h"

#include <QList>
#include <QRgb>
#include <QString>

namespace yard {

/// 1 to 256 opaque colors.
using Colors = QList<QRgb>;

struct Palette {
    PaletteId id;
    QString name;
    Colors colors;

    bool operator==(const Palette &) const = default;
};

/// The 16 EGA colors.
Colors egaColors();

/// The palette of a new project: the EGA colors, then 15 ramps of 16 shades.
Colors defaultColors();

/// All 256 entries, with black after the last color.
Colors paddedColors(Colors colors);

} // namespace yard
