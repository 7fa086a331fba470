#include "widgets/panels/sheet_inspector.h"

#include "core/model/sheet_guess.h"
#include "widgets/style/controls.h"
#include "widgets/style/theme.h"

#include <QFormLayout>
#include <QPushButton>

namespace yard {

SheetInspector::SheetInspector(Editor &editor)
    : m_editor(editor), m_size(newLabel()), m_cellWidth(newSpinBox(tr("Cell width"), 1, maxPictureSide)),
      m_cellHeight(newSpinBox(tr("Cell height"), 1, maxPictureSide)), m_grid(newLabel()),
      m_transparent(newSpinBox(tr("Transparent index"), -1, 255)), m_cell(newLabel()), m_leftOver(newNote())
{
    m_transparent->setSpecialValueText(tr("None"));
    auto *guessButton = new QPushButton(tr("Guess Again"));
    guessButton->setToolTip(tr("Finds the transparent index and the grid from the picture"));

    auto *form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 0, 0);
    form->addRow(newDimLabel(tr("Picture")), m_size);
    form->addRow(newDimLabel(tr("Cell size")),
                 newRow({m_cellWidth, newDimLabel("×"), m_cellHeight, nullptr}));
    form->addRow(newDimLabel(tr("Grid")), m_grid);
    form->addRow(newDimLabel(tr("Transparent")), newRow({m_transparent, guessButton, nullptr}));
    form->addRow(newDimLabel(tr("Previewed")), m_cell);
    form->addRow(m_leftOver);

    connect(m_cellWidth, &QSpinBox::valueChanged, this, &SheetInspector::applyCellSize);
    connect(m_cellHeight, &QSpinBox::valueChanged, this, &SheetInspector::applyCellSize);
    connect(m_transparent, &QSpinBox::valueChanged, this, &SheetInspector::applyTransparent);
    connect(guessButton, &QPushButton::clicked, this, &SheetInspector::guess);
    connect(&editor, &Editor::changed, this, &SheetInspector::followEditor);
}

void SheetInspector::followEditor()
{
    const Sheet *sheet = m_editor.sheet();
    if (!sheet)
        return;
    const QSize size = sheet->pixels.size();
    const QSignalBlocker widthBlocker(m_cellWidth);
    const QSignalBlocker heightBlocker(m_cellHeight);
    m_cellWidth->setMaximum(size.width());
    m_cellHeight->setMaximum(size.height());
    showValue(m_cellWidth, sheet->cellSize.width());
    showValue(m_cellHeight, sheet->cellSize.height());
    showValue(m_transparent, sheet->transparent ? *sheet->transparent : -1);
    m_size->setText(tr("%1 × %2 pixels").arg(size.width()).arg(size.height()));
    m_grid->setText(tr("%1 across, %2 down").arg(sheet->columns()).arg(sheet->rows()));
    m_cell->setText(
        tr("Column %1, row %2").arg(m_editor.selection().cell.column).arg(m_editor.selection().cell.row));
    const bool fillsPicture =
        size.width() % sheet->cellSize.width() == 0 && size.height() % sheet->cellSize.height() == 0;
    showNote(m_leftOver,
             fillsPicture ? QString() : tr("Pixels past the last whole cell are kept, but are in no cell."),
             Inks(palette()).warning);
}

void SheetInspector::applyCellSize()
{
    if (!m_editor.sheet())
        return;
    Sheet sheet = *m_editor.sheet();
    sheet.cellSize = {m_cellWidth->value(), m_cellHeight->value()};
    m_editor.apply(tr("Change Cell Size"), m_editor.withContent(sheet), Editor::Merge::WithRepeats);
}

void SheetInspector::applyTransparent(int index)
{
    if (!m_editor.sheet())
        return;
    Sheet sheet = *m_editor.sheet();
    sheet.transparent = index < 0 ? std::nullopt : std::optional(ColorIndex(index));
    m_editor.apply(tr("Change Transparent Index"), m_editor.withContent(sheet), Editor::Merge::WithRepeats);
}

void SheetInspector::guess()
{
    Sheet sheet = *m_editor.sheet();
    sheet.transparent = guessTransparent(sheet.pixels);
    sheet.cellSize = guessCellSize(sheet.pixels, sheet.transparent);
    m_editor.apply(tr("Guess Grid"), m_editor.withContent(sheet));
}

} // namespace yard
