#pragma once

#include "core/raster/line.h"

// ---- Pens ----
// A pen decides what each step of a line plots. It has plot(target, step), which must clip, and margin(),
// the farthest that it plots from a step. No pen draws over a pixel that holds its avoid color.

namespace spriteyard {

/// One pixel a step.
struct Pen {
    explicit constexpr Pen(uint8_t lineColor, OptionalIndex avoidColor = OptionalIndex())
        : color(lineColor), avoid(avoidColor)
    {
    }

    static int32_t margin() { return 0; }
    void plot(const Target &target, const Step &step) const { plot(target, step.at); }

    void plot(const Target &target, Position at) const
    {
        if (target.contains(at) && !avoid.is(target.row(at.y)[at.x]))
            target.row(at.y)[at.x] = color;
    }

    uint8_t color;
    OptionalIndex avoid;
};

} // namespace spriteyard
