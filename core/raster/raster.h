#pragma once

// The whole engine.

#include "core/raster/shape.h"
#include "core/raster/turn.h"
