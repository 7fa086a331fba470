#include "widgets/dialogs/form_dialog.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QPushButton>
#include <QVBoxLayout>

#include <QWidget>

namespace yard {

FormDialog::FormDialog(const QString &title, QWidget *parent)
    : QDialog(parent), m_form(new QFormLayout), m_obstacle(newNote()),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(title);

    QVBoxLayout *column = newColumn(this, 10);
    column->addStrut(300);
    column->addLayout(m_form);
    column->addWidget(m_obstacle);
    m_obstacle->hide();
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QSpinBox *FormDialog::addNumber(const QString &name, int least, int most, int value, const QString &suffix)
{
    QSpinBox *box = add(name, newSpinBox(name, least, most, suffix));
    box->setValue(value);
    box->setKeyboardTracking(true);
    m_numbers.append(box);
    return box;
}

AngleBox *FormDialog::addAngle(const QString &name)
{
    AngleBox *box = add(name, new AngleBox(name, -4096, 4096));
    box->setKeyboardTracking(true);
    m_numbers.append(box);
    return box;
}

QComboBox *FormDialog::addChoice(const QString &name, const QStringList &choices)
{
    m_choices.append(add(name, newComboBox(name, choices)));
    return m_choices.last();
}

void FormDialog::onChange(const std::function<void()> &refresh)
{
    for (const QSpinBox *box : std::as_const(m_numbers))
        connect(box, &QSpinBox::valueChanged, this, refresh);
    for (const QComboBox *box : std::as_const(m_choices))
        connect(box, &QComboBox::currentIndexChanged, this, refresh);
    refresh();
}

bool FormDialog::ask()
{
    // The buttons come last, so that the keyboard starts in the first field.
    layout()->addWidget(m_buttons);
    for (int row = 0; row < m_form->rowCount(); ++row) {
        QWidget *field = m_form->itemAt(row, QFormLayout::FieldRole)->widget();
        if (auto *number = qobject_cast<QSpinBox *>(field))
            number->selectAll();
        if (!field || field->focusPolicy() != Qt::NoFocus)
            break;
    }
    // Left to itself, Qt stops at two thirds of the screen, and a wrapped note then overlaps its neighbor.
    resize(sizeHint());
    return exec() == Accepted;
}

void FormDialog::setObstacle(const QString &text)
{
    showNote(m_obstacle, text, Inks(palette()).error);
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(text.isEmpty());
}

} // namespace yard
