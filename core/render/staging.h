#pragma once

#include "core/model/casting.h"
#include "core/render/shot.h"
#include <QPolygonF>

#include "core/raster/raster.h"

namespace yard {

/// How a layer's item is drawn in a frame.
Shot shotOf(const Cast &cast, int frame);

/// Around an actor, a text or a wall, in the screen's pixels. Empty for a layer that covers the screen.
QPolygonF outlineOf(const Document &document, const Cast &cast, int frame);

/// The front layer whose outline holds the point.
LayerId layerAt(const Document &document, const Scene &scene, int frame, QPointF at);

spriteyard::Wall wallOf(const Cast &cast, int frame);

} // namespace yard
