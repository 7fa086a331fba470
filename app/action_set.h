#pragma once

#include "core/edit/editor.h"
#include "widgets/style/controls.h"

#include <QCoreApplication>

namespace yard {

/// Actions that edit the document, each enabled only while it applies to the selection.
class ActionSet : public QObject {
public:
    explicit ActionSet(Editor &editor);

    /// In menu order, with separators.
    QList<QAction *> actions() const { return m_actions; }

protected:
    using Condition = std::function<bool()>;

    /// A drag that is under way is dropped before `work` runs.
    QAction *add(const ActionSpec &spec, const Condition &applies, const std::function<void()> &work);
    QAction *add(QAction *action, const Condition &applies);
    void addSeparator();

    Editor &m_editor;

private:
    QList<QAction *> m_actions;
    QList<std::pair<QAction *, Condition>> m_conditions;
};

} // namespace yard
