#include "widgets/panels/palette_panel.h"
#include "core/edit/line_color.h"
#include "core/edit/palette_edits.h"
#include <QVBoxLayout>

#include <QSizePolicy>

namespace yard {

PalettePanel::PalettePanel(Editor &editor, PreviewModel &preview, Toolbox &tools)
    : m_editor(editor), m_preview(preview), m_tools(tools), m_grid(new SwatchGrid), m_caption(newDimLabel()),
      m_menuButton(newButton(newAction(this, {tr("Palette Menu"), "palette"}))),
      m_usedJob([this](const IndexSet &used) {
          m_used = used;
          refresh();
      })
{
    QVBoxLayout *column = newColumn(this, 6);
    column->addWidget(m_grid, 1);
    column->addLayout(newRow({m_caption, m_menuButton}));
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_caption->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    m_menuButton->setPopupMode(QToolButton::InstantPopup);
    m_menuButton->setProperty("opens", "icon");

    addAction(newAction(this, {tr("Previous Color"), {}, "["},
                        [this] { pickForeground(ColorIndex(foreground() - 1)); }));
    addAction(newAction(this, {tr("Next Color"), {}, "]"},
                        [this] { pickForeground(ColorIndex(foreground() + 1)); }));
    addAction(newAction(this, {tr("Swap Foreground and Background"), {}, "X"}, [this] {
        const ColorIndex old = foreground();
        pickForeground(background());
        pickBackground(old);
    }));
    connect(m_grid, &SwatchGrid::foregroundPicked, this, &PalettePanel::pickForeground);
    connect(m_grid, &SwatchGrid::backgroundPicked, this, &PalettePanel::pickBackground);
    connect(m_grid, &SwatchGrid::doubleClicked, this, &PalettePanel::editWanted);
    connect(&editor, &Editor::changed, this, &PalettePanel::findUsed);
    connect(&editor, &Editor::changed, this, &PalettePanel::refresh);
    connect(&preview, &PreviewModel::changed, this, &PalettePanel::refresh);
    connect(&tools, &Toolbox::optionsChanged, this, &PalettePanel::refresh);
    refresh();
}

ColorIndex PalettePanel::foreground() const
{
    return lineColorIn(m_editor).value_or(m_tools.context().options.foreground);
}

ColorIndex PalettePanel::background() const
{
    return m_editor.sheet() ? m_tools.context().options.background.value_or(m_editor.sheet()->blank())
                            : m_preview.settings().background;
}

void PalettePanel::refresh()
{
    const Sheet *sheet = m_editor.sheet();
    m_grid->setContent({m_editor.palette().shown(), foreground(), background(),
                        sheet ? sheet->transparent : std::nullopt, m_used});
    const QString text = tr("Left: color %1\nRight: background %2");
    m_caption->setText(text.arg(foreground()).arg(background()));
}

void PalettePanel::findUsed()
{
    if (!m_editor.hasDraft())
        m_usedJob.request([document = m_editor.document(), id = m_editor.palette().id] {
            return usedIndices(document, id);
        });
}

void PalettePanel::pickForeground(ColorIndex index)
{
    if (lineColorIn(m_editor))
        return setLineColor(m_editor, index);
    ToolOptions options = m_tools.context().options;
    options.foreground = index;
    m_tools.setOptions(options);
}

void PalettePanel::pickBackground(ColorIndex index)
{
    if (!m_editor.sheet())
        return m_preview.set(&PreviewSettings::background, index);
    ToolOptions options = m_tools.context().options;
    options.background = index == m_editor.sheet()->transparent ? std::nullopt : std::optional(index);
    m_tools.setOptions(options);
}

} // namespace yard
