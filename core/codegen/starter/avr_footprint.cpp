#include "core/codegen/starter/avr_footprint.h"

#include "core/model/paths.h"
#include "core/model/platform.h"
#include "core/render/looks_plan.h"
#include "core/render/packed_map.h"

#include <set>

namespace yard {
namespace {

/// The pieces of the engine that a program may hold.
enum class CodePiece {
    Driver,
    Lines,
    Shape,
    Paths,
    Text,
    Wall,
    Muzzle,
    Thrust,
    Tank,
    Wrapping,
    Camera,
    Solids,
    /// What rigs share, and what each rig of another size or other roles adds.
    Rigs,
    Rig,
    DrivenRig,
    /// The clock, and what each animated layer or rig with looks of another kind adds.
    Animations,
    AnimatedLayer,
    RigLooks,
    FlippedLayer,
    DrivenChanges,
    Sheets,
    Sampling,
    Sprites,
    Floors,
    /// This and the rest come again for each packing.
    Upright,
    /// On top of Upright, where a sheet is stored as the screen is.
    PageCopy,
    Sprite,
    SpriteLanding,
    Floor,
    Backdrop,
    PageBackdrop,
    UprightMap,
    /// On top of UprightMap.
    TurnedMap,
};

struct CodeCost {
    qint64 onArduboy;
    qint64 onTft;
};

/// Fitted to builds of random scenes with avr-g++ 5.4, so that none was underestimated.
CodeCost costOf(CodePiece piece)
{
    switch (piece) {
    case CodePiece::Driver:
        break;
    case CodePiece::Lines:
        return {2870, 2620};
    case CodePiece::Shape:
        return {1160, 1460};
    case CodePiece::Paths:
        return {5000, 5000};
    case CodePiece::Text:
        return {1700, 1900};
    case CodePiece::Wall:
        return {2790, 2640};
    case CodePiece::Muzzle:
        return {360, 310};
    case CodePiece::Thrust:
        return {1050, 1050};
    case CodePiece::Tank:
        return {580, 580};
    case CodePiece::Wrapping:
        return {2400, 2400};
    case CodePiece::Camera:
        return {1750, 1500};
    case CodePiece::Solids:
        return {1200, 1450};
    case CodePiece::UprightMap:
        return {2600, 2600};
    case CodePiece::TurnedMap:
        return {5000, 5000};
    case CodePiece::Rigs:
        return {770, 930};
    case CodePiece::Rig:
        return {1730, 1610};
    case CodePiece::DrivenRig:
        return {220, 320};
    case CodePiece::Animations:
        return {800, 800};
    case CodePiece::AnimatedLayer:
        return {500, 500};
    case CodePiece::RigLooks:
        return {1000, 1000};
    case CodePiece::FlippedLayer:
        return {600, 600};
    case CodePiece::DrivenChanges:
        return {400, 400};
    case CodePiece::Sheets:
        return {500, 500};
    case CodePiece::Sampling:
        return {940, 950};
    case CodePiece::Sprites:
        return {1020, 1240};
    case CodePiece::Floors:
        return {1370, 1340};
    case CodePiece::Upright:
        return {1050, 1120};
    case CodePiece::PageCopy:
        return {810, 0};
    case CodePiece::Sprite:
        return {2900, 2500};
    case CodePiece::SpriteLanding:
        return {1490, 1570};
    case CodePiece::Floor:
        return {1360, 1280};
    case CodePiece::Backdrop:
        return {1220, 1340};
    case CodePiece::PageBackdrop:
        return {1200, 0};
    }
    return {7630, 8610};
}

/// What the linker keeps for a scene.
class KeptCode {
public:
    KeptCode(const Document &document, const Scene &scene) : m_document(document), m_scene(scene)
    {
        const QList<LayerPlan> plans = planOf(document, scene);
        const StagePlan stage = stagePlanOf(document, scene, plans);
        keep({CodePiece::Driver});
        for (const auto &[need, piece] : {std::pair{engine::Needs::Muzzles, CodePiece::Muzzle},
                                          {engine::Needs::Thrust, CodePiece::Thrust},
                                          {engine::Needs::Tank, CodePiece::Tank},
                                          {engine::Needs::Camera, CodePiece::Camera},
                                          {engine::Needs::Solids, CodePiece::Solids},
                                          {engine::Needs::Wrapping, CodePiece::Wrapping}}) {
            if ((stage.needs() & need) != 0)
                keep({piece});
        }
        for (qsizetype index = 0; index < plans.size(); ++index)
            addLayer(plans[index], index == stage.data.player);
    }

    qint64 bytesOn(Platform platform) const
    {
        qint64 bytes = 0;
        for (const auto &[piece, variant] : m_pieces)
            bytes += platform == Platform::Tft ? costOf(piece).onTft : costOf(piece).onArduboy;
        // What the compiler inlines differs from scene to scene.
        return bytes + bytes / 50;
    }

    /// Of stack, for the placed parts of one rig.
    qsizetype mostPartBytes = 0;
    bool hasPaths = false;
    bool hasSolids() const { return m_pieces.contains({CodePiece::Solids, {}}); }

private:
    void keep(std::initializer_list<CodePiece> pieces, const QString &variant = {})
    {
        for (const CodePiece piece : pieces)
            m_pieces.emplace(piece, variant);
    }

    /// What a layer adds by playing an animation or by being flipped.
    void addChanges(const LayerPlan &plan, bool isDriven)
    {
        const ItemId id = plan.item->id;
        const QString drawn = plan.item->sheet() ? packingOf(id) : isPaintedShape(id) ? "paths" : "shape";
        const QString kind = QStringLiteral("%1 %2 %3 %4")
                                 .arg(drawn)
                                 .arg(int(plan.role))
                                 .arg(plan.staysUpright())
                                 .arg(plan.isEverFlipped());
        if (plan.animation) {
            keep({CodePiece::Animations});
            keep({CodePiece::AnimatedLayer}, kind);
        }
        if (plan.isEverFlipped())
            keep({CodePiece::FlippedLayer}, kind);
        if (isDriven && (plan.animation || plan.isEverFlipped()))
            keep({CodePiece::DrivenChanges});
    }

    void addLayer(const LayerPlan &plan, bool isDriven)
    {
        if (plan.item && plan.item->isArt())
            addChanges(plan, isDriven);
        switch (plan.role) {
        case DrawRole::Nothing:
        case DrawRole::Color:
            return;
        case DrawRole::Wall:
            return keep({CodePiece::Wall});
        case DrawRole::Text:
            return keep({CodePiece::Lines, CodePiece::Text});
        case DrawRole::Shape:
            return addShape(plan.item->id);
        case DrawRole::Sprite:
            return addSprite(packingOf(plan.item->id), isDriven || !plan.staysUpright());
        case DrawRole::Floor:
            keep({CodePiece::Sheets, CodePiece::Sampling, CodePiece::Floors});
            return keep({CodePiece::Floor}, packingOf(plan.item->id));
        case DrawRole::Backdrop:
            return addBackdrop(packingOf(plan.item->id));
        case DrawRole::Rig:
            return addRig(*plan.item->rig(), isDriven);
        case DrawRole::Map:
            return addMap(plan);
        }
    }

    void addMap(const LayerPlan &plan)
    {
        const PackedMap packed =
            packedMap(m_document, *plan.item->map(), {*m_document.palette(m_scene.palette)});
        const QString kind = QStringLiteral("%1 %2 %3")
                                 .arg(int(packed.pictures.layout))
                                 .arg(packed.pictures.bits)
                                 .arg(packed.animations.size());
        keep({CodePiece::UprightMap}, kind);
        if (!packed.animations.isEmpty())
            keep({CodePiece::Animations});
        if (plan.staysUpright())
            return;
        keep({CodePiece::Sampling, CodePiece::Sprites});
        keep({CodePiece::TurnedMap}, kind);
    }

    bool isPaintedShape(ItemId id) const
    {
        return m_document.shape(id) && hasPaintedFrame(*m_document.shape(id));
    }

    void addShape(ItemId id)
    {
        // A layer or part that keeps to one frame is drawn as that frame needs.
        for (const Points &frame : m_document.shape(id)->frames())
            keep({CodePiece::Lines, isPainted(frame) ? CodePiece::Paths : CodePiece::Shape});
        hasPaths = hasPaths || isPaintedShape(id);
    }

    void addBackdrop(const QString &packing)
    {
        keep({CodePiece::Sheets});
        keep({CodePiece::Backdrop}, packing);
        if (packing.startsWith("pages"))
            keep({CodePiece::PageBackdrop}, packing);
    }

    void addSprite(const QString &packing, bool turns)
    {
        keep({CodePiece::Sheets});
        keep({CodePiece::Upright}, packing);
        if (packing.startsWith("pages"))
            keep({CodePiece::PageCopy}, packing);
        if (!turns)
            return;
        keep({CodePiece::Sampling, CodePiece::Sprites});
        keep({CodePiece::Sprite}, packing);
    }

    void addRig(const Rig &rig, bool isDriven)
    {
        QStringList roles{QString::number(rig.parts.size())};
        const bool hasLooks = needsLooks(m_document, rig);
        for (const ChoicesPlan &part : choicesOf(m_document, rig)) {
            for (const PartArtPlan &art : hasLooks ? part.arts : part.arts.first(1))
                roles.append(addPart(art));
        }
        roles.removeDuplicates();
        keep({CodePiece::Rigs});
        keep({CodePiece::Rig}, roles.join(hasLooks ? u'+' : u' '));
        if (hasLooks) {
            keep({CodePiece::Animations});
            keep({CodePiece::RigLooks}, roles.join(u' '));
        }
        if (isDriven)
            keep({CodePiece::DrivenRig});
        mostPartBytes = std::max(mostPartBytes, rig.parts.size() * (hasLooks ? 25 : 14));
    }

    /// Gives a text that is the same for parts that share their role.
    QString addPart(const PartArtPlan &art)
    {
        if (art.role == DrawRole::Sprite) {
            addSprite(packingOf(art.item), true);
            keep({CodePiece::SpriteLanding}, packingOf(art.item));
            if (art.data.look.color != 0)
                keep({CodePiece::FlippedLayer}, packingOf(art.item));
            return packingOf(art.item);
        }
        if (art.role == DrawRole::Shape)
            addShape(art.item);
        return isPaintedShape(art.item) ? "paths" : "shape";
    }

    /// A text that is the same for sheets that share their code.
    QString packingOf(ItemId id)
    {
        QString &packing = m_packings[id];
        if (packing.isEmpty()) {
            const Sheet &sheet = *m_document.sheet(id);
            const PackedSheet packed = isOneBit(m_document.exportSettings.pixels)
                                           ? packedForOneBit(sheet, {*m_document.palette(m_scene.palette)})
                                           : packedTightly(sheet);
            packing = packed.layout == PackedSheet::Layout::Rows
                          ? QStringLiteral("rows %1").arg(packed.bits)
                          : QStringLiteral("pages %1").arg(int(packed.layout));
        }
        return packing;
    }

    const Document &m_document;
    const Scene &m_scene;
    std::set<std::pair<CodePiece, QString>> m_pieces;
    QHash<ItemId, QString> m_packings;
};

/// The player with its shots, the driver's variables, and the deepest stack.
qint64 ramBesidePixels(const KeptCode &code)
{
    constexpr qint64 variableBytes = 274;
    constexpr qint64 stackBytes = 630;
    constexpr qint64 stackBytesWithRig = 800;
    constexpr qint64 windowBytes = 240;
    constexpr qint64 slidingBytes = 100;
    return variableBytes + (code.hasPaths ? windowBytes : 0) + (code.hasSolids() ? slidingBytes : 0) +
           (code.mostPartBytes > 0 ? stackBytesWithRig + code.mostPartBytes : stackBytes);
}

int stripRowsFor(const KeptCode &code, QSize screen)
{
    constexpr qint64 bytesForUser = 100;
    const qint64 spare = specOf(Platform::Tft).mostRam.value_or(0) - ramBesidePixels(code) - bytesForUser;
    return int(std::clamp<qint64>(spare / screen.width(), 1, screen.height()));
}

} // namespace

Footprint avrFootprint(const Document &document, const Scene &scene, Platform platform)
{
    const KeptCode code(document, scene);
    const QSize size = scene.screen.size;
    const int pixelBytes = platform == Platform::Tft ? stripRowsFor(code, size) * size.width() : 128 * 64 / 8;
    return {code.bytesOn(platform), ramBesidePixels(code) + pixelBytes};
}

int tftStripRows(const Document &document, const Scene &scene)
{
    return stripRowsFor(KeptCode(document, scene), scene.screen.size);
}

bool hasRoomForUsb(const Footprint &whole)
{
    // The IDE's compiler options make the same code about a tenth larger.
    constexpr qint64 usbBytes = 3600;
    return whole.flash * 11 / 10 + usbBytes <= whole.mostFlash;
}

} // namespace yard
