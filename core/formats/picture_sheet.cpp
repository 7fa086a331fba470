#include "core/formats/picture_sheet.h"

#include "core/formats/indexing.h"
#include "core/model/sheet_guess.h"
#include "core/render/sheet_image.h"

namespace yard {

Loaded documentOfPicture(const Picture &picture, const QString &name, const ReadOptions &options)
{
    Loaded loaded{{}, picture.warnings};
    const QImage image = exactlyIndexed(picture.image);
    const QByteArray rows = indexRows(image);
    const std::optional<ColorIndex> stated = transparentIndex(image);

    Colors colors = image.colorTable();
    bool losesAlpha = false;
    for (int index = 0; index < colors.size(); ++index) {
        losesAlpha =
            losesAlpha || (qAlpha(colors[index]) < 255 && stated != index && rows.contains(char(index)));
        colors[index] |= ~RGB_MASK;
    }
    if (losesAlpha)
        loaded.warnings.append(
            {FormatText::tr("a sheet has one transparent index, so other see-through colors became opaque")});

    Sheet sheet{Pixels(image.size(), rows), image.size()};
    sheet.palette = loaded.document.findOrAddPalette(name, colors);
    sheet.transparent = stated ? stated : guessTransparent(sheet.pixels);
    // The gaps between sprites show the grid even when the user wants them drawn.
    const std::optional<ColorIndex> told = options.transparent.value_or(std::nullopt);
    sheet.cellSize = guessCellSize(sheet.pixels, told ? told : sheet.transparent);
    loaded.document.add({{}, name, withOptions(sheet, options)});
    return loaded;
}

Sheet withOptions(Sheet sheet, const ReadOptions &options)
{
    sheet.transparent = options.transparent.value_or(sheet.transparent);
    sheet.cellSize = options.grid.value_or(sheet.cellSize);
    if (!sheet.allowsCellSize(sheet.cellSize)) {
        throw Error{FormatText::tr("cells of %1x%2 do not fit in the picture, which is %3x%4")
                        .arg(sheet.cellSize.width())
                        .arg(sheet.cellSize.height())
                        .arg(sheet.pixels.size().width())
                        .arg(sheet.pixels.size().height())};
    }
    return sheet;
}

} // namespace yard
