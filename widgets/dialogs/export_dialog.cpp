#include "widgets/dialogs/export_dialog.h"

#include "core/formats/files.h"
#include "widgets/panels/code_view.h"
#include "widgets/style/controls.h"
#include "widgets/style/theme.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QMessageBox>
#include <QPushButton>

namespace yard {

ExportDialog::ExportDialog(const Document &document, ItemId current, const ExportTarget &target,
                           QWidget *parent)
    : QDialog(parent), m_document(document), m_current(current), m_folder(QFileInfo(target.path).dir()),
      m_path(new QLineEdit(QDir::toNativeSeparators(target.path))),
      m_items(newComboBox(tr("Items"), {tr("All items"), tr("Only %1").arg(document.item(current)->name)})),
      m_language(newComboBox(tr("Language"), {tr("C++11 and later"), tr("C99, for the classic routine")})),
      m_namespace(new QLineEdit(document.exportSettings.namespaceName)),
      m_pixels(
          newComboBox(tr("Pixel format"), QStringList(pixelFormatNames.begin(), pixelFormatNames.end()))),
      m_progmem(new QCheckBox(tr("Put the data in AVR &flash"))),
      m_font(new QCheckBox(tr("Add the stroke f&ont"))), m_code(new CodeView), m_note(newNote())
{
    setWindowTitle(tr("Export Header"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
    QVBoxLayout *column = newColumn(this, 10);
    column->addLayout(createForm(target));
    column->addWidget(m_code, 1);
    column->addWidget(m_note);
    column->addWidget(buttons);
    m_export->setDefault(true);
    resize(780, 600);

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (QComboBox *box : {m_items, m_language, m_pixels})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    for (QLineEdit *edit : {m_path, m_namespace})
        connect(edit, &QLineEdit::textChanged, this, &ExportDialog::refresh);
    for (QCheckBox *box : {m_progmem, m_font})
        connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
    refresh();
}

Document ExportDialog::document() const
{
    Document chosen = m_document;
    chosen.exportSettings = {Language(m_language->currentIndex()), m_namespace->text().trimmed(),
                             PixelFormat(m_pixels->currentIndex()), m_progmem->isChecked(),
                             m_font->isChecked()};
    return chosen;
}

ExportTarget ExportDialog::target() const
{
    const QString typed = QDir::fromNativeSeparators(m_path->text().trimmed());
    const QString path =
        m_folder.absoluteFilePath(QFileInfo(typed).suffix().isEmpty() ? typed + ".h" : typed);
    return {path, m_items->currentIndex() == 0 ? QList<ItemId>() : QList{m_current}};
}

void ExportDialog::accept()
{
    const QString path = target().path;
    const QString question =
        tr("%1 was not exported by Spriteyard. Replace it?").arg(QFileInfo(path).fileName());
    if (!QFile::exists(path) || isExportedHeader(path) ||
        QMessageBox::warning(this, windowTitle(), question, QMessageBox::Yes | QMessageBox::No,
                             QMessageBox::No) == QMessageBox::Yes)
        QDialog::accept();
}

QLayout *ExportDialog::createForm(const ExportTarget &target)
{
    const ExportSettings &settings = m_document.exportSettings;
    m_path->setAccessibleName(tr("File"));
    m_items->setCurrentIndex(target.items.isEmpty() ? 0 : 1);
    m_language->setCurrentIndex(int(settings.language));
    m_namespace->setAccessibleName(tr("Namespace"));
    m_namespace->setPlaceholderText(tr("None"));
    m_pixels->setCurrentIndex(int(settings.pixels));
    m_progmem->setChecked(settings.progmem);
    m_font->setAccessibleName(tr("Font"));
    m_font->setChecked(settings.font);
    auto *browseButton = new QPushButton(tr("&Browse..."));
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browse);

    auto *form = new QFormLayout;
    form->addRow(tr("File"), newRow({m_path, browseButton}));
    form->addRow(tr("&Items"), m_items);
    form->addRow(tr("&Language"), m_language);
    form->addRow(tr("&Namespace"), m_namespace);
    form->addRow(tr("Sheet pixels"), newRow({m_pixels, m_progmem, m_font, nullptr}));
    return form;
}

void ExportDialog::browse()
{
    const QString path =
        QFileDialog::getSaveFileName(this, windowTitle(), target().path, tr("C or C++ header (*.h *.hpp)"),
                                     nullptr, QFileDialog::DontConfirmOverwrite);
    if (!path.isEmpty())
        m_path->setText(QDir::toNativeSeparators(path));
}

void ExportDialog::refresh()
{
    const Inks inks(palette());
    const Result<Header> header = generateHeader(document(), CodeView::abridged(target().items));
    const bool namesHeader = QStringList{"h", "hpp"}.contains(QFileInfo(target().path).suffix().toLower()) &&
                             !QFileInfo(target().path).baseName().isEmpty();
    m_namespace->setEnabled(Language(m_language->currentIndex()) == Language::Cpp);
    m_code->setCode(header ? header->text : QString(), false);
    m_export->setEnabled(header && namesHeader);
    if (!header)
        showNote(m_note, header.error().message, inks.error);
    else if (!namesHeader)
        showNote(m_note, tr("Give a file name that ends in .h or .hpp."), inks.error);
    else
        showNote(m_note, header->remarks.mid(0, 8).join("; "), inks.warning);
}

} // namespace yard
