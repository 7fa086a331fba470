#pragma once

#include "core/model/cell.h"
#include "core/model/font.h"
#include "core/model/ids.h"
#include "core/model/screen.h"
#include <QMap>

namespace yard {

inline constexpr int maxLayers = 1000;
inline constexpr int maxFrames = 100'000;
inline constexpr int maxKeyValue = 1'000'000;

/// Something about a layer that can change over time.
struct Property {
    enum class Kind { Position, Scale, Angle, Cell, Variant, Visible, PartAngle };
    static constexpr std::array kindNames{"position", "scale", "angle", "cell", "variant", "visible", "part"};

    Property(Kind what = Kind::Position, PartId ofPart = {}) : kind(what), part(ofPart) {}

    bool isPair() const { return kind == Kind::Position || kind == Kind::Cell; }
    /// Whether new keys hold their value rather than move toward the next.
    bool usuallySteps() const { return kind == Kind::Cell || kind == Kind::Variant || kind == Kind::Visible; }
    // NOLINTNEXTLINE(modernize-use-nullptr): it mistakes the 0 that an ordering is compared with
    auto operator<=>(const Property &) const = default;

    Kind kind;
    PartId part;
};

struct Key {
    /// Only a position and a cell use y. An angle may be of several turns.
    QPoint value;
    bool stepped = false;

    bool operator==(const Key &) const = default;
};

/// By frame.
using Track = QMap<int, Key>;

/// The track must have a key.
QPoint valueIn(const Track &track, int frame);

/// One vertical side of a wall, from the layer's position.
struct WallSide {
    int x = 0;
    int top = 0;
    int bottom = 0;

    bool operator==(const WallSide &) const = default;
};

struct Layer {
    enum class Role { Color, Backdrop, Floor, Wall, Actor, Text };
    static constexpr std::array roleNames{"color", "backdrop", "floor", "wall", "actor", "text"};

    LayerId id;
    /// Unique in its scene.
    QString name;
    Role role = Role::Actor;
    /// A sheet; for an actor also a shape or a rig. It is none once that has been deleted.
    ItemId item = {};
    /// Of a flat color, a wall, a shape or a text.
    ColorIndex color = 15;
    QString text = {};
    Align align = Align::Center;
    std::array<WallSide, 2> sides = {};
    /// None is empty. A property without one has its usual value.
    QMap<Property, Track> tracks = {};
    /// For driving: the part that the turret keys turn, and the slot that fires.
    PartId turret = {};
    int muzzle = 0;

    bool showsItem() const { return role == Role::Backdrop || role == Role::Floor || role == Role::Actor; }
    bool operator==(const Layer &) const = default;
};

/// A stage whose picture depends only on the number of the frame.
struct Scene {
    static constexpr int highestRate = 2400;

    /// In draw order, the front one last. They are drawn over index 0.
    QList<Layer> layers;
    PaletteId palette = {};
    Screen screen = {};
    int frames = 140;
    /// Frames in ten seconds.
    int rate = 700;
    bool loops = true;

    /// The position in `layers`, or -1.
    int indexOf(LayerId id) const { return indexById(layers, id); }
    const Layer *layer(LayerId id) const { return findBy(layers, &Layer::id, id); }
    bool operator==(const Scene &) const = default;
};

} // namespace yard
