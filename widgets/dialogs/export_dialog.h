#pragma once

#include "core/model/document.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>

namespace yard {

class CodeView;

/// Where a header goes and what is in it.
struct ExportTarget {
    QString path;
    /// Empty for all.
    QList<ItemId> items = {};
};

/// Asks how to export, and shows the code that each choice gives.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const Document &document, ItemId current, const ExportTarget &target, QWidget *parent);

    /// The document with the chosen settings.
    Document document() const;
    ExportTarget target() const;

    void accept() override;

private:
    QLayout *createForm(const ExportTarget &target);
    void browse();
    void refresh();

    Document m_document;
    ItemId m_current;
    QDir m_folder;
    QLineEdit *m_path;
    QComboBox *m_items;
    QComboBox *m_language;
    QLineEdit *m_namespace;
    QComboBox *m_pixels;
    QCheckBox *m_progmem;
    QCheckBox *m_font;
    CodeView *m_code;
    QLabel *m_note;
    QPushButton *m_export = nullptr;
};

} // namespace yard
