#include "widgets/sheet/paint_options.h"

#include "core/model/board_colors.h"
#include "core/render/sheet_image.h"
#include "widgets/common/choices.h"
#include "widgets/common/icons.h"
#include "widgets/sheet/guides_menu.h"
#include "widgets/sheet/paint_tools.h"

#include <QToolBar>

namespace yard {
namespace {

Choices<InkMode> inkChoices()
{
    return {{InkMode::Simple, PaintOptions::tr("Simple Ink")},
            {InkMode::LockTransparency, PaintOptions::tr("Lock Transparency")},
            {InkMode::Shading, PaintOptions::tr("Shading")},
            {InkMode::SparseDither, PaintOptions::tr("Dither 25%")},
            {InkMode::EvenDither, PaintOptions::tr("Dither 50%")},
            {InkMode::DenseDither, PaintOptions::tr("Dither 75%")}};
}

Choices<BrushShape> brushChoices()
{
    return {{BrushShape::Square, PaintOptions::tr("Square Brush")},
            {BrushShape::Round, PaintOptions::tr("Round Brush")}};
}

Choices<Qt::Orientations> tiledChoices()
{
    return {{Qt::Orientations(), PaintOptions::tr("Not Tiled")},
            {Qt::Horizontal | Qt::Vertical, PaintOptions::tr("Tiled Both Ways")},
            {Qt::Horizontal, PaintOptions::tr("Tiled Across")},
            {Qt::Vertical, PaintOptions::tr("Tiled Down")}};
}

QString brushIconName(const ToolOptions &options)
{
    if (options.pictureBrush)
        return "brush_picture";
    switch (options.brushShape) {
    case BrushShape::Square:
        return "brush_square";
    case BrushShape::Round:
        return "brush_round";
    }
    Q_UNREACHABLE();
}

bool isBlank(const Sheet &sheet)
{
    const QRect all = sheet.pixels.rect();
    for (int y = 0; y < all.height(); ++y) {
        if (sheet.pixels.rows({0, y, all.width(), 1}).count(char(sheet.blank())) != all.width())
            return false;
    }
    return true;
}

QPixmap rampPicture(const Ramp &ramp, const Colors &colors)
{
    if (ramp.isEmpty())
        return {};
    const QImage row = indexedImage({int(ramp.size()), 1},
                                    QByteArrayView(ramp.constData(), ramp.size()).toByteArray(), colors);
    return QPixmap::fromImage(row.scaled(48, 16));
}

} // namespace

PaintOptions::PaintOptions(const Workbench &bench)
    : m_editor(bench.editor), m_tools(bench.tools), m_banner(bench.banner), m_actions(bench.editor)
{
}

void PaintOptions::addTo(QToolBar &bar, QMenu &tools, QMenu &view)
{
    createMenus();
    m_menuEntries = {tools.addSeparator(),       tools.addMenu(m_inkMenu),
                     tools.addMenu(m_brushMenu), view.addSeparator(),
                     view.addMenu(m_tiledMenu),  view.addMenu(new GuidesMenu(m_tools, m_banner.window()))};
    m_ramp = newLabel();
    m_ramp->setAccessibleName(tr("Shading ramp"));
    m_ramp->setToolTip(tr("The ramp that shading steps along. Select a range in the palette for another."));
    m_brushButton = m_brushMenu->newButton();
    m_controls = {{ToolOption::Swatches, bar.addWidget(createSwatches())},
                  {ToolOption::Ink, bar.addWidget(newBox(newRow({m_inkMenu->newButton(), m_ramp})))},
                  {ToolOption::Brush, bar.addWidget(newBox(newRow({m_brushButton})))}};
    connect(&m_editor, &Editor::changed, this, &PaintOptions::followEditor);
    connect(&m_tools, &Toolbox::changed, this, &PaintOptions::refresh);
    connect(&m_tools, &Toolbox::optionsChanged, this, &PaintOptions::refresh);
    connect(&m_tools, &Toolbox::itemChanged, this, [this](bool isOtherDocument) {
        // Its indices mean nothing in another project.
        if (isOtherDocument)
            m_tools.setOption(&ToolOptions::pictureBrush, std::nullopt);
        // There is nothing to do in a blank sheet but paint.
        if (m_editor.sheet() && !m_tools.currentUses(ToolOption::Swatches) && isBlank(*m_editor.sheet()))
            m_tools.putInHand(m_pencil);
    });
    refresh();
}

void PaintOptions::createMenus()
{
    QWidget *window = m_banner.window();
    m_inkMenu = new ChoiceMenu(window, tr("In&k"), inkChoices().titles(), [this](int choice) {
        m_tools.setOption(&ToolOptions::ink, inkChoices().at(choice));
    });
    m_brushMenu = new ChoiceMenu(window, tr("&Brush"), brushChoices().titles(), [this](int choice) {
        m_tools.setOption(&ToolOptions::brushShape, brushChoices().at(choice));
        m_tools.setOption(&ToolOptions::pictureBrush, std::nullopt);
    });
    m_brushMenu->setIcon(themedIcon(brushIconName({})));
    m_brushMenu->addSeparator();
    m_brushMenu->addAction(m_actions.add(
        {tr("Brush from &Selection"), "brush_picture", "Ctrl+B"},
        [this] { return m_editor.sheet() != nullptr; }, [this] { takeBrush(); }));
    m_tiledMenu = new ChoiceMenu(window, tr("Tiled &Mode"), tiledChoices().titles(), [this](int choice) {
        m_tools.setOption(&ToolOptions::tiled, tiledChoices().at(choice));
        // The copies show only to a tool that can paint on them.
        if (options().tiled && !m_tools.currentUses(ToolOption::Swatches))
            m_pencil->trigger();
        m_tools.context().refit();
    });
}

QWidget *PaintOptions::createSwatches()
{
    m_foreground = new ColorButton(tr("Foreground (X swaps)"));
    m_background = new ColorButton(tr("Background (X swaps)"), ColorButton::Choice::Optional);
    connect(m_foreground, &ColorButton::picked, this, [this](std::optional<ColorIndex> index) {
        m_tools.setOption(&ToolOptions::foreground, index.value_or(0));
    });
    connect(m_background, &ColorButton::picked, this,
            [this](std::optional<ColorIndex> index) { m_tools.setOption(&ToolOptions::background, index); });
    QHBoxLayout *row = newRow({m_foreground, m_background});
    row->setSpacing(0);
    return newBox(row);
}

void PaintOptions::takeBrush()
{
    Selection selection = m_editor.selection();
    const Sheet layer = m_editor.committedLayer();
    const Result<Brush> brush =
        pictureBrush(layer.pixels,
                     selection.marquee ? selection.marquee.region() : QRegion(layer.cellRect(selection.cell)),
                     clearIndexIn(m_editor));
    if (!brush)
        return m_banner.say(Banner::Tone::Failure, {brush.error().message});
    // The marquee would keep the brush from painting anywhere else.
    selection.marquee = {};
    m_editor.select(selection);
    m_pencil->trigger();
    m_tools.setOption(&ToolOptions::pictureBrush, *brush);
}

void PaintOptions::dropBrushOutsidePalette()
{
    const std::optional<Brush> &brush = options().pictureBrush;
    if (m_editor.sheet() && brush && !brush->staysBelow(m_editor.palette().colors.size())) {
        m_tools.setOption(&ToolOptions::pictureBrush, std::nullopt);
        m_banner.say(Banner::Tone::Warning,
                     {tr("The brush was put away, as this palette lacks some of its colors.")});
    }
}

void PaintOptions::followEditor()
{
    if (m_editor.hasDraft())
        return;
    dropBrushOutsidePalette();
    refresh();
}

void PaintOptions::refresh()
{
    const Sheet *sheet = m_editor.sheet();
    for (QAction *entry : std::as_const(m_menuEntries))
        entry->setVisible(sheet != nullptr);
    for (const auto &[option, control] : std::as_const(m_controls))
        control->setVisible(m_tools.currentUses(option));
    m_inkMenu->showChoice(inkChoices().indexOf(options().ink));
    m_brushMenu->showChoice(options().pictureBrush ? -1 : brushChoices().indexOf(options().brushShape));
    m_brushButton->setIcon(themedIcon(brushIconName(options())));
    m_tiledMenu->showChoice(tiledChoices().indexOf(options().tiled));
    if (sheet)
        showColors(*sheet);
}

void PaintOptions::showColors(const Sheet &sheet)
{
    const Colors colors = swatchColors(m_editor.document(), m_editor.palette());
    const auto unlessClear = [&](ColorIndex index) {
        return index == sheet.transparent ? std::nullopt : std::optional(index);
    };
    m_foreground->showColor(colors, unlessClear(options().foreground));
    m_background->showColor(colors, unlessClear(options().background.value_or(sheet.blank())));
    m_ramp->setVisible(options().ink == InkMode::Shading);
    if (options().ink == InkMode::Shading)
        m_ramp->setPixmap(rampPicture(shadingRampIn(m_editor, options()), colors));
}

} // namespace yard
