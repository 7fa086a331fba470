#include "core/model/palette.h"

#include <QColor>

#include <array>

namespace yard {

Colors egaColors()
{
    Colors colors;
    for (int index = 0; index < 16; ++index) {
        const auto channel = [index](int bit) {
            return ((index & bit) != 0 ? 0xAA : 0) + (index >= 8 ? 0x55 : 0);
        };
        colors.append(qRgb(channel(4), channel(2), channel(1)));
    }
    colors[6] = qRgb(0xAA, 0x55, 0x00); // The monitor turns dark yellow into brown.
    return colors;
}

Colors defaultColors()
{
    struct Ramp {
        int hue;
        int saturation;
    };
    constexpr std::array<Ramp, 15> ramps{{{0, 0},
                                          {218, 45},
                                          {28, 80},
                                          {42, 120},
                                          {2, 190},
                                          {24, 225},
                                          {48, 225},
                                          {78, 105},
                                          {120, 140},
                                          {162, 160},
                                          {190, 200},
                                          {214, 175},
                                          {244, 150},
                                          {280, 140},
                                          {325, 170}}};
    Colors colors = egaColors();
    for (const Ramp ramp : ramps) {
        for (int shade = 0; shade < 16; ++shade)
            colors.append(QColor::fromHsl(ramp.hue, ramp.saturation, 16 + shade * 15).rgb());
    }
    return colors;
}

Colors paddedColors(Colors colors)
{
    colors.resize(256, qRgb(0, 0, 0));
    return colors;
}

} // namespace yard
