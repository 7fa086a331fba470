#include "app/window/clipboard_actions.h"

#include "core/codegen/shape_code.h"
#include "core/edit/color_guests.h"
#include "core/edit/item_edits.h"
#include "core/edit/map/tilework.h"
#include "core/edit/shape/loop_edits.h"
#include "core/edit/shape/mirror_edits.h"
#include "core/formats/project/project.h"
#include "core/formats/svg/svg.h"
#include "core/render/map_data.h"

#include "core/edit/sheet/marquee_edits.h"
#include "core/formats/indexing.h"
#include "core/formats/picture_sheet.h"
#include "core/formats/png_reader.h"
#include "core/formats/qt_pictures.h"
#include "core/render/sheet_image.h"
#include <QGuiApplication>
#include <QMimeData>

#include <QClipboard>

namespace yard {
namespace {

/// A project with the one shape, which keeps what C text would lose: unsplit lines and names as typed.
constexpr QLatin1String projectMimeType("application/x-spriteyard-project");

/// What needs no question: it is read with no options, and a drawing gets the usual size.
ImportSource unasked(const QString &title, const std::function<Loaded()> &read)
{
    return {title, [read](const ReadOptions &) {
                Result<Loaded> loaded = attempt(read);
                if (loaded)
                    loaded->guesses.removeIf(
                        [](const Guess &guess) { return guess.question == Question::Fit; });
                return loaded;
            }};
}

ImportSource textOn(const QMimeData &data)
{
    const ImportSource code = ImportSource::ofPastedCode(data.text());
    if (data.hasFormat(projectMimeType))
        return unasked(code.title, [bytes = data.data(projectMimeType)] { return readProject({bytes}); });
    if (data.text().trimmed().startsWith(u'<'))
        return unasked(code.title, [bytes = data.text().toUtf8()] { return readSvg({bytes, "pasted"}); });
    return code;
}

/// An indexed PNG, since the system's own pictures lose their indices.
constexpr QLatin1String pixelsMimeType("application/x-spriteyard-pixels");
/// Another of the same size, which is 0 where they were not selected. A rectangle has none.
constexpr QLatin1String maskMimeType("application/x-spriteyard-mask");

/// The process that holds the copied tiles.
constexpr QLatin1String tilesMimeType("application/x-spriteyard-tiles");

QImage withOnly(const QImage &picture, const QRegion &shape)
{
    QImage image = picture.convertToFormat(QImage::Format_ARGB32);
    for (const QRect &area : QRegion(image.rect()) - shape) {
        for (int y = area.top(); y <= area.bottom(); ++y)
            std::fill_n(reinterpret_cast<QRgb *>(image.scanLine(y)) + area.left(), area.width(), 0);
    }
    return image;
}

} // namespace

ClipboardActions::ClipboardActions(Editor &editor, Toolbox &tools, Importer &importer, Banner &banner)
    : ActionSet(editor), m_tools(tools), m_importer(importer), m_banner(banner), m_paster(editor, banner)
{
    add(
        {tr("Cu&t"), {}, "Ctrl+X"},
        [this] {
            const Selection &selection = m_editor.selection();
            return !selection.points.isEmpty() || selection.marquee || !selection.tiles.isEmpty();
        },
        [this] { cut(); });
    add(
        {tr("&Copy"), {}, "Ctrl+C"},
        [this] { return m_editor.shape() || m_editor.sheet() || !m_editor.selection().tiles.isEmpty(); },
        [this] {
            if (m_editor.map())
                return copyTiles();
            m_editor.shape() ? copyPoints() : copyLayer();
        });
    add(
        {tr("Copy &Merged"), {}, "Ctrl+Shift+C"}, [this] { return m_editor.sheet() != nullptr; },
        [this] {
            const Sheet &sheet = *m_editor.sheet();
            copyPixels(sheet, lifted(sheet, Marquee::of(selectedPixels(m_editor).region()), sheet.blank()));
        });
    add(
        {tr("&Paste"), {}, "Ctrl+V"}, [] { return true; }, [this] { paste(); });
}

void ClipboardActions::cut()
{
    if (m_editor.map()) {
        copyTiles();
        return m_editor.apply(tr("Cut"), withoutSelectedTiles(m_editor));
    }
    if (m_editor.sheet()) {
        copyLayer();
        return m_editor.apply(tr("Cut"), withoutMarquee(m_editor));
    }
    copyPoints();
    const Shape &shape = *m_editor.shape();
    m_editor.apply(tr("Cut"),
                   m_editor.with({withoutPoints(shape, withTwinPoints(shape, m_editor.selection().points))}));
}

void ClipboardActions::copyTiles()
{
    const Map &map = *m_editor.map();
    m_tiles = capturedStamp(map, indexById(map.layers, m_editor.selection().paintLayer),
                            m_editor.selection().tiles);
    m_tilesSource = m_editor.subject();
    auto *data = new QMimeData;
    data->setData(tilesMimeType, QByteArray::number(QCoreApplication::applicationPid()));
    const Result<QImage> picture = attempt([&] {
        return mapPicture(m_editor.document(), mapOfStamp(m_tiles, map.tileSize), m_editor.palette().colors);
    });
    if (picture)
        data->setImageData(*picture);
    QGuiApplication::clipboard()->setMimeData(data);
}

void ClipboardActions::copyPoints()
{
    const PointIndices &selected = m_editor.selection().points;
    Document copy{.items = {}, .palettes = {m_editor.document().palettes.constFirst()}};
    const ItemId id =
        copy.add({{},
                  m_editor.item()->name,
                  selected.isEmpty() ? *m_editor.shape() : extracted(*m_editor.shape(), selected)});
    CodeWriter code({m_editor.document().exportSettings.language});
    writeShape(code, *copy.item(id), m_editor.document().reach, Symbols(copy));
    auto *data = new QMimeData;
    data->setText(QString::fromUtf8(code.takeText()));
    data->setData(projectMimeType, writeProject(copy, {}));
    QGuiApplication::clipboard()->setMimeData(data);
}

void ClipboardActions::copyLayer()
{
    copyPixels(m_editor.committedLayer(), liftedSelection(m_editor));
}

void ClipboardActions::copyPixels(Sheet sheet, const Marquee &floating)
{
    sheet.pixels = floating.clip;
    const QImage image = sheetImage(sheet, m_editor.palette().colors, floating.clip.rect());
    auto *data = new QMimeData;
    data->setImageData(floating.shape.isEmpty() ? image : withOnly(image, floating.shape));
    data->setData(pixelsMimeType, writePng(image));
    if (!floating.shape.isEmpty())
        data->setData(maskMimeType,
                      writePng(indexedImage(image.size(), maskOf(floating.shape, image.size()).rows(),
                                            {qRgb(0, 0, 0), qRgb(255, 255, 255)})));
    QGuiApplication::clipboard()->setMimeData(data);
}

void ClipboardActions::pastePicture(const QMimeData &data)
{
    const Result<Done> pasted = attempt([&] {
        const QImage image = data.hasFormat(pixelsMimeType) ? readPng(data.data(pixelsMimeType)).image
                                                            : data.imageData().value<QImage>();
        const QByteArray mask = data.data(maskMimeType);
        checkedPictureSize(image.width(), image.height());
        if (!m_editor.sheet()) {
            pasteItems({tr("Pasted picture"), [image](const ReadOptions &options) {
                            return attempt([&] { return documentOfPicture({image}, "pasted", options); });
                        }});
        } else {
            m_paster.paste({image, mask.isEmpty() ? QImage() : readPng(mask).image});
        }
        return Done();
    });
    if (!pasted)
        m_banner.say(Banner::Tone::Failure, {pasted.error().message});
}

void ClipboardActions::paste()
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (data && m_editor.map() && m_tilesSource.first == m_editor.subject().first &&
        data->data(tilesMimeType).toLongLong() == QCoreApplication::applicationPid()) {
        // The selection would keep them from going anywhere else.
        m_editor.select({.item = m_editor.selection().item, .cell = m_editor.selection().cell});
        return m_tools.setOption(&ToolOptions::stamp, m_tiles);
    }
    if (data && (data->hasImage() || data->hasFormat(pixelsMimeType)))
        return pastePicture(*data);
    if (!data || data->text().trimmed().isEmpty())
        return m_banner.say(Banner::Tone::Warning, {tr("There is nothing to paste.")});
    pasteItems(textOn(*data));
}

void ClipboardActions::pasteItems(const ImportSource &source)
{
    const std::optional<Document> loaded = m_importer.load({source}).constFirst();
    if (!loaded)
        return;
    const Document &pasted = *loaded;
    const bool joinsShape = m_editor.shape() && pasted.items.size() == 1 && pasted.items.first().shape() &&
                            pasted.items.first().shape()->frameCount() == 1;
    if (!joinsShape)
        return m_importer.add({pasted}, tr("Paste"));
    Document host = m_editor.document();
    ColorGuests guests(host, pasted);
    const Item admitted = guests.admitted(pasted.items.first());
    Editor::State state = m_editor.with(withPathsDrawn(*m_editor.shape(), *admitted.shape()));
    state.document.palettes = host.palettes;
    m_editor.apply(tr("Paste"), state);
    m_importer.tellAlso(guests.notes());
}

} // namespace yard
