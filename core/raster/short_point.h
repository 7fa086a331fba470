#pragma once

// ---- The classic shape format ----
// A shape is an array of short_point, with +y up, that ends at an x of END_OF_SHORT_POINTS.
// A program that has these definitions already keeps its own.

#ifndef END_OF_SHORT_POINTS
#define END_OF_SHORT_POINTS 4096
#define sP 0    // Move here without drawing.
#define sL 16   // Draw a line from the previous point.
#define sOUT0 1 // Also report this point in slot 0. These are numbers, not flags.
#define sOUT1 2
#define sOUT2 3
#define sOUT3 4
#define sOUT4 5
#define sOUT5 6
#define sOUT6 7
#define sANY_OUTS 7       // The mask for the numbers above.
#define sOUTPUT_POINTS 32 // Marks a slot that draw_small_vectors should fill.

typedef struct short_point {
    short x;
    short y;
    unsigned short bits;
} short_point;
#endif
