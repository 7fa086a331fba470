#pragma once

#include "core/model/shown_layer.h"
#include "core/render/plan_drawing.h"

namespace yard {

/// What a driven layer did, frame by frame.
class Recording {
public:
    /// It starts with that state, on the frame where the player took over.
    Recording(ItemId scene, LayerId layer, const PlayState &start);

    /// The state of the next frame.
    void append(const PlayState &state);
    /// With keys in place of the layer's own on those frames, in a scene that is long enough for them.
    /// Nothing changes if the layer is gone.
    Document appliedTo(Document document) const;

private:
    struct Sample {
        spriteyard::Pose pose;
        Angle aim;
        int column = 0;
    };

    QList<QPoint> valuesOf(const ShownLayer &shown, Property property) const;
    Layer keyed(const ShownLayer &shown) const;

    ItemId m_scene;
    LayerId m_layer;
    int m_first;
    QList<Sample> m_samples;
};

} // namespace yard
