#include "app/cli/board_options.h"
#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/picture_output.h"
#include "core/edit/item_edits.h"
#include "core/edit/map/cutting.h"
#include "core/formats/animation_files.h"
#include "core/formats/files.h"
#include "core/formats/formats.h"
#include "core/formats/indexing.h"
#include "core/formats/picture_sheet.h"
#include "core/render/renderer.h"
#include "core/render/sheet_image.h"

#include <QFileInfo>

namespace yard::cli {
namespace {

/// With --tiles, the chosen picture gives way to its tiles and a map.
Document withPictureCut(const Call &call, const Document &document)
{
    const std::optional<QSize> tileSize = call.size("tiles");
    if (!tileSize)
        return document;
    const Item item = chosenItem(call, document, {Kind::Sheet});
    if (!item.sheet())
        throw Error{Text::tr("'%1' is not a picture").arg(item.name), 0, call.file()};
    const CutPicture cut =
        require(cutIntoTiles(*item.sheet(), {*tileSize, !call.has("no-flips")}), call.file());
    const Editor::State added = withCutPicture(document, item.name, cut);
    return withName(withoutItem(added.document, item.id).document, added.selection.item, item.name);
}

/// A picture of a level is opaque unless it says otherwise, and has no cells of its own to guess.
Document loadToConvert(const Call &call, const QString &path)
{
    if (!call.has("tiles") || !isPictureFile(path))
        return loadInput(call, path);
    ReadOptions options = readOptionsOf(call);
    const QImage picture = require(loadPicture(path)).image;
    options.grid = picture.size();
    if (!options.transparent && !picture.hasAlphaChannel())
        options.transparent.emplace();
    const Loaded loaded = require(loadDocument(path, options));
    call.warn(loaded.warnings);
    return withBoardOptions(call, loaded.document);
}

Document gathered(const Call &call)
{
    const QStringList files = call.files();
    if (files.isEmpty())
        throw WrongCall{Text::tr("give at least one input file")};
    Document document = loadToConvert(call, files.first());
    for (const QString &file : files.mid(1)) {
        QStringList notes;
        document = withImported(document, loadInput(call, file), &notes).document;
        for (const QString &note : std::as_const(notes))
            call.warn({{note, 0, file}});
    }
    return withPictureCut(call, document);
}

void saveChosenMap(const Call &call)
{
    const Document document = gathered(call);
    const Item item = chosenItem(call, document, {Kind::Map});
    if (!item.map())
        throw Error{Text::tr("'%1' is not a map; cut a picture into one with --tiles").arg(item.name), 0,
                    call.file()};
    require(saveMap(document, item, call.output()));
}

QImage withPictureOptions(const Call &call, QImage picture)
{
    ReadOptions options = readOptionsOf(call);
    QList<Error> warnings;
    picture = options.alpha ? withAlphaCut(picture, *options.alpha) : picture;
    applyReduction(picture, options, warnings);
    call.warn(warnings);
    if (!options.transparent)
        return picture;
    const Result<QImage> indexed = attempt([&] { return exactlyIndexed(picture); });
    if (!indexed && !options.transparent->has_value())
        return picture.convertToFormat(QImage::Format_RGB32);
    return withTransparentIndex(require(indexed, call.file()), *options.transparent);
}

/// A sprite's frame, or all of them, where a sheet would lose colors or alpha.
std::optional<QImage> trueColorSprite(const Call &call)
{
    if (!isSpriteFile(call.file()) || call.has("transparent"))
        return std::nullopt;
    const Loaded loaded = require(loadDocument(call.file(), readOptionsOf(call)));
    const Item item = chosenItem(call, loaded.document);
    if (!loaded.originals.contains(item.name))
        return std::nullopt;
    const QImage all = loaded.originals[item.name];
    return call.has("frame") ? all.copy(item.sheet()->cellRect(chosenFrame(call, item))) : all;
}

void saveChosenSprite(const Call &call)
{
    const Document document = loadInput(call, call.file());
    const Item item = chosenItem(call, document, {Kind::Sheet});
    if (!item.sheet())
        throw Error{Text::tr("'%1' is not a sheet; use bake to make one of it").arg(item.name), 0,
                    call.file()};
    if (call.has("frame"))
        call.warn({{Text::tr("--frame has no effect on an Aseprite file, which gets every frame")}});
    require(saveSprite(document, item, call.output()));
}

/// One frame alone, with its transparency.
QImage frameOf(const Call &call)
{
    if (const std::optional<QImage> exact = trueColorSprite(call))
        return *exact;
    const Document document = loadInput(call, call.file());
    const Item item = chosenItem(call, document, {Kind::Sheet, Kind::Shape});
    if (!item.isArt())
        throw Error{Text::tr("'%1' is not a sheet or a shape; use render to draw it").arg(item.name), 0,
                    call.file()};
    protectInputs(call, document, {call.output()});
    const Cell cell = chosenFrame(call, item);
    if (const Sheet *sheet = item.sheet())
        return sheetImage(*sheet, document.paletteOf(item).colors, sheet->cellRect(cell));
    return Renderer().renderCutOut(document, item, {.size = sizeToFit(document, item, {}), .cell = cell});
}

void saveChosenFrame(const Call &call)
{
    const Document document = loadInput(call, call.file());
    saveChosenShape(call, document, chosenFrame(call, chosenItem(call, document, {Kind::Shape})));
}

/// A picture goes straight through, so that true color stays true color.
QImage pictureOf(const Call &call)
{
    if (const std::optional<QImage> exact = trueColorSprite(call))
        return *exact;
    if (isPictureFile(call.file())) {
        const Picture picture = require(loadPicture(call.file()));
        call.warn(picture.warnings);
        return withPictureOptions(call, picture.image);
    }
    const Loaded loaded = loadWhole(call, call.file());
    const Item item = chosenItem(call, loaded.document, {isMapFile(call.file()) ? Kind::Map : Kind::Sheet});
    if (item.map()) {
        protectInputs(call, loaded.document, {call.output()});
        return mapPicture(loaded.document, *item.map(), loaded.document.paletteOf(item).colors);
    }
    if (!item.sheet())
        throw Error{Text::tr("'%1' is not a sheet; use render to draw it").arg(item.name), 0, call.file()};
    protectInputs(call, loaded.document, {call.output()}, item.id);
    if (loaded.originals.contains(item.name))
        return withPictureOptions(call, loaded.originals[item.name]);
    return sheetImage(*item.sheet(), loaded.document.paletteOf(item).colors, item.sheet()->pixels.rect());
}

QString palDialect(const Call &call)
{
    NamedValues<QString> dialects;
    for (const Format *format : formatsFor(Format::Use::WritePalette)) {
        if (format->extensions.contains("pal"))
            dialects.append({format->dialect, format->dialect});
    }
    return call.choice("pal", dialects).value_or(QString());
}

Palette chosenPalette(const Call &call)
{
    if (formatOf(call.file(), Format::Use::ReadPalette) && !isSpriteFile(call.file()) &&
        !call.has("colors") && !call.has("palette"))
        return require(loadPalette(call.file()));
    const Document document = loadInput(call, call.file());
    return call.has("item") || document.items.size() == 1 ? document.paletteOf(chosenItem(call, document))
                                                          : document.palettes.first();
}

/// A file may be converted in place, such as to fewer colors, but it must keep its format.
bool isInPlace(const Call &call)
{
    const auto suffixOf = [](const QString &path) { return QFileInfo(path).suffix().toLower(); };
    return std::ranges::any_of(call.files(), [&](const QString &file) {
        return isSameFile(file, call.output()) && suffixOf(file) == suffixOf(call.output());
    });
}

/// Unasked, a file that is one animated sheet stays animated in a GIF.
bool staysAnimated(const Call &call)
{
    if (!isGifName(call.output()) || call.has("frame") || isProjectFile(call.file()))
        return false;
    const Result<Loaded> loaded = loadDocument(call.file(), readOptionsOf(call));
    if (!loaded || loaded->document.items.size() != 1)
        return false;
    const Sheet *sheet = loaded->document.items.first().sheet();
    return sheet && !sheet->animations.isEmpty();
}

void saveChosenAnimation(const Call &call)
{
    const Document document = loadInput(call, call.file());
    const Item item = chosenItem(call, document, {Kind::Sheet, Kind::Shape});
    const Animation *named = chosenAnimation(call, item);
    const AnimationPictures pictures =
        cutOutsOfAnimation(document, item, named ? *named : item.animations().first());
    if (!isInPlace(call))
        protectInputs(call, document, animationPaths(call.output(), pictures.count));
    writeAnimation(call, pictures);
}

void savePictures(const Call &call)
{
    if (call.has("animation") || staysAnimated(call))
        saveChosenAnimation(call);
    else
        writePicture(call, call.has("frame") ? frameOf(call) : pictureOf(call));
}

Exit convertFiles(const Call &call)
{
    if (call.has("dither") && !call.has("colors") && !call.has("palette"))
        call.warn({{Text::tr("--dither has no effect without --colors or --palette")}});
    if (!isInPlace(call))
        protectInputs(call, {}, {call.output()});
    if (isProjectFile(call.output()))
        require(saveProject(gathered(call), call.output()));
    else if (formatOf(call.output(), Format::Use::WritePicture))
        savePictures(call);
    else if (isSpriteFile(call.output()))
        saveChosenSprite(call);
    else if (formatOf(call.output(), Format::Use::WriteMap))
        saveChosenMap(call);
    else if (isPaletteFile(call.output()))
        require(savePalette(chosenPalette(call), call.output(), palDialect(call)));
    else if (formatOf(call.output(), Format::Use::WriteShape))
        saveChosenFrame(call);
    else
        throw WrongCall{
            Text::tr("convert writes .yard, .svg, .aseprite, .tmx, %1, %2")
                .arg(extensionList(Format::Use::WritePicture), extensionList(Format::Use::WritePalette))};
    return Exit::Success;
}

} // namespace

Command convertCommand()
{
    const QList<QCommandLineOption> options{
        outputOption(),
        {"frame", Text::tr("Writes only this frame of a sheet or a shape, from 0."), "N"},
        {"tiles", Text::tr("Cuts a picture into its distinct tiles and a map, for .yard or .tmx."), "WxH"},
        {"no-flips", Text::tr("Keeps tiles apart that are one another flipped or turned.")},
        {"pal", Text::tr("Which kind of .pal to write: jasc (the default), riff or vga."), "KIND"},
        {"item", Text::tr("Which item of a project becomes the picture or drawing."), "NAME"}};
    return {"convert", "FILE... -o OUT",
            Text::tr("Gathers files into a project, or changes a file's format."),
            options + pictureOutputOptions() + inputOptions() + boardDetailOptions(), convertFiles};
}

} // namespace yard::cli
