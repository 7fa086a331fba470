#include "widgets/panels/library_panel.h"

#include "widgets/panels/library_model.h"
#include "widgets/style/controls.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace yard {
namespace {

class LibraryRowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {120, std::max(LibraryModel::thumbnailSide, 2 * option.fontMetrics.height()) + 6};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected)
            painter->fillRect(option.rect, option.palette.highlight());
        constexpr int side = LibraryModel::thumbnailSide;
        const QRect thumbnail(option.rect.left() + 6, option.rect.top() + (option.rect.height() - side) / 2,
                              side, side);
        painter->drawPixmap(thumbnail, index.data(Qt::DecorationRole).value<QPixmap>());

        const QRect text = textArea(option);
        const auto elided = [&](int role) {
            return option.fontMetrics.elidedText(index.data(role).toString().simplified(), Qt::ElideRight,
                                                 text.width());
        };
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(text.adjusted(0, 0, 0, -text.height() / 2), Qt::AlignBottom,
                          elided(Qt::DisplayRole));
        painter->setOpacity(0.62);
        painter->drawText(text.adjusted(0, text.height() / 2, 0, 0), Qt::AlignTop,
                          elided(LibraryModel::summaryRole));
        painter->setOpacity(1);
    }

    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex &) const override
    {
        editor->setGeometry(textArea(option).adjusted(-3, 3, 0, -3));
    }

private:
    static QRect textArea(const QStyleOptionViewItem &option)
    {
        return option.rect.adjusted(LibraryModel::thumbnailSide + 14, 0, -4, 0);
    }
};

} // namespace

LibraryPanel::LibraryPanel(Editor &editor)
    : m_editor(editor), m_model(new LibraryModel(editor, this)), m_list(new QListView)
{
    m_list->setAccessibleName(tr("Library"));
    m_list->setModel(m_model);
    m_list->setItemDelegate(new LibraryRowDelegate(m_list));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setUniformItemSizes(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    newColumn(this, 0)->addWidget(m_list);

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &index) {
                if (!m_following && index.isValid())
                    m_editor.select({m_model->idAt(index.row())});
            });
    connect(&editor, &Editor::changed, this, &LibraryPanel::followEditor);
}

void LibraryPanel::addButtons(const QList<QAction *> &actions)
{
    QList<QWidget *> buttons;
    for (QAction *action : actions)
        buttons.append(action ? newButton(action) : nullptr);
    QHBoxLayout *row = newRow(buttons);
    row->setContentsMargins(4, 3, 4, 3);
    static_cast<QVBoxLayout *>(layout())->addLayout(row);
}

void LibraryPanel::startRenaming()
{
    m_list->edit(m_list->currentIndex());
}

void LibraryPanel::followEditor()
{
    if (m_editor.hasDraft())
        return;
    const QScopedValueRollback following(m_following, true);
    m_model->followEditor();
    const QModelIndex current = m_model->index(m_editor.document().indexOf(m_editor.selection().item));
    if (m_list->currentIndex() != current)
        m_list->setCurrentIndex(current);
}

} // namespace yard
