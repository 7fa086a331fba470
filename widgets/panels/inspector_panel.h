#pragma once

#include "core/edit/editor.h"

#include <QLabel>
#include <QLineEdit>
#include <QStackedWidget>

namespace yard {

/// The selected item's name, and a page for its kind.
class InspectorPanel : public QWidget {
    Q_OBJECT

public:
    explicit InspectorPanel(Editor &editor);

    QSize sizeHint() const override { return {310, 280}; }

private:
    void followEditor();
    void rename();

    Editor &m_editor;
    QLineEdit *m_name;
    QLabel *m_symbol;
    /// In the order of Kind.
    QStackedWidget *m_pages;
};

} // namespace yard
