#include "widgets/panels/palette_panel.h"

#include "core/edit/line_color.h"
#include "widgets/style/controls.h"
#include "widgets/style/swatch_grid.h"

namespace yard {

PalettePanel::PalettePanel(Editor &editor, PreviewModel &preview)
    : m_editor(editor), m_preview(preview), m_grid(new SwatchGrid), m_caption(newDimLabel())
{
    QVBoxLayout *column = newColumn(this, 6);
    column->addWidget(m_grid, 1);
    column->addWidget(m_caption);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addAction(newAction(this, {tr("Previous Color"), {}, "["}, [this] { stepForeground(-1); }));
    addAction(newAction(this, {tr("Next Color"), {}, "]"}, [this] { stepForeground(1); }));

    connect(m_grid, &SwatchGrid::foregroundPicked, this, &PalettePanel::pickForeground);
    connect(m_grid, &SwatchGrid::backgroundPicked, this,
            [this](ColorIndex index) { m_preview.set(&PreviewSettings::background, index); });
    connect(&editor, &Editor::changed, this, &PalettePanel::refresh);
    connect(&preview, &PreviewModel::changed, this, &PalettePanel::refresh);
    refresh();
}

void PalettePanel::refresh()
{
    const Document &document = m_editor.document();
    const Item *item = m_editor.item();
    const ColorIndex background = m_preview.settings().background;
    SwatchGrid::Content content{
        (item ? document.paletteOf(*item) : document.palettes.first()).colors, {}, background};
    QString caption = tr("Click: background %1").arg(background);
    if (const std::optional<ColorIndex> line = lineColorIn(m_editor)) {
        content.foreground = line;
        caption = tr("Left click: line %1\nRight click: background %2").arg(*line).arg(background);
    } else if (const Sheet *sheet = m_editor.sheet()) {
        content.transparent = sheet->transparent;
    }
    m_grid->setContent(content);
    m_caption->setText(caption);
}

void PalettePanel::pickForeground(ColorIndex index)
{
    if (lineColorIn(m_editor))
        setLineColor(m_editor, index);
    else
        m_preview.set(&PreviewSettings::background, index);
}

void PalettePanel::stepForeground(int step)
{
    pickForeground(ColorIndex(lineColorIn(m_editor).value_or(m_preview.settings().background) + step));
}

} // namespace yard
