#include "widgets/panels/palette_panel.h"

#include "widgets/panels/swatch_grid.h"
#include "widgets/style/controls.h"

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
    if (const Shape *shape = m_editor.shape()) {
        content.foreground = shape->color;
        caption = tr("Left click: line %1\nRight click: background %2").arg(shape->color).arg(background);
    } else if (const Sheet *sheet = m_editor.sheet()) {
        content.transparent = sheet->transparent;
    }
    m_grid->setContent(content);
    m_caption->setText(caption);
}

void PalettePanel::pickForeground(ColorIndex index)
{
    if (!m_editor.shape())
        return m_preview.set(&PreviewSettings::background, index);
    Shape shape = *m_editor.shape();
    shape.color = index;
    m_editor.apply(tr("Change Line Color"), m_editor.withContent(shape), Editor::Merge::WithRepeats);
}

void PalettePanel::stepForeground(int step)
{
    pickForeground(
        ColorIndex((m_editor.shape() ? m_editor.shape()->color : m_preview.settings().background) + step));
}

} // namespace yard
