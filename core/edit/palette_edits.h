#pragma once

// Edits of an item's palette. Only those that say so change an index.

#include "core/model/document.h"

namespace yard {

/// The indices that any item draws through this palette.
IndexSet usedIndices(const Document &document, PaletteId palette);
/// An even blend from one entry to the other, in the palette's depth.
Palette withRamp(Palette palette, ColorIndex from, ColorIndex to);
/// Replaces the palette that has the same id, for every item that shares it.
Document withPalette(Document document, const Palette &palette);

/// The transparent index keeps its number, and no other becomes it.
ColorSwap nearestSwap(const Colors &from, const Colors &to, std::optional<ColorIndex> transparent);

enum class Remap { KeepIndices, KeepLook };
/// Gives one item other colors, or all shapes if it is a shape. Items that shared its palette keep theirs.
Document withOtherColors(Document document, ItemId id, const Palette &palette, Remap remap);
/// Gives a sheet a palette of just the colors that it and its variants use, in their order.
Document withPaletteCompacted(Document document, ItemId sheet);
/// Sends each of `used` that has about the hue of `from` to the nearest color with the hue of `to`.
ColorSwap withHueSwapped(ColorSwap swap, const Colors &colors, const IndexSet &used, ColorIndex from,
                         ColorIndex to, std::optional<ColorIndex> transparent);

} // namespace yard
