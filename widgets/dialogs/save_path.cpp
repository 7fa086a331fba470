#include "widgets/dialogs/save_path.h"

#include <QDialog>
#include <QFileDialog>
#include <QFileInfo>
#include <QWidget>

namespace yard {

QString askSavePath(QWidget *parent, const QString &title, const QString &proposed,
                    const QStringList &filters)
{
    QFileDialog dialog(parent, title, proposed);
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(filters.filter("*." + QFileInfo(proposed).suffix()).value(0));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(proposed).suffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected, [&](const QString &filter) {
        dialog.setDefaultSuffix(filter.section("*.", 1, 1).chopped(1));
    });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().constFirst() : QString();
}

} // namespace yard
