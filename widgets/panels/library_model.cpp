#include "widgets/panels/library_model.h"

#include "core/edit/item_edits.h"
#include "widgets/panels/thumbnail.h"

#include <QGuiApplication>

namespace yard {

LibraryModel::LibraryModel(Editor &editor, QObject *parent) : QAbstractListModel(parent), m_editor(editor) {}

void LibraryModel::followEditor()
{
    const Document next = m_editor.committed().document;
    if (next == m_document)
        return;
    m_thumbnails.clear();
    const auto sameId = [](const Item &a, const Item &b) { return a.id == b.id; };
    if (std::equal(next.items.begin(), next.items.end(), m_document.items.cbegin(), m_document.items.cend(),
                   sameId)) {
        m_document = next;
        if (rowCount() > 0)
            Q_EMIT dataChanged(index(0), index(rowCount() - 1));
    } else {
        beginResetModel();
        m_document = next;
        endResetModel();
    }
}

QVariant LibraryModel::data(const QModelIndex &index, int role) const
{
    const Item &item = m_document.items.at(index.row());
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return item.name;
    case summaryRole:
        return summaryOf(item);
    case Qt::DecorationRole:
        if (!m_thumbnails.contains(item.id))
            m_thumbnails.insert(
                item.id, thumbnailOf(m_document, item, qRound(thumbnailSide * qGuiApp->devicePixelRatio())));
        return m_thumbnails.value(item.id);
    default:
        return {};
    }
}

bool LibraryModel::setData(const QModelIndex &index, const QVariant &value, int)
{
    const QString name = value.toString().trimmed();
    if (!name.isEmpty())
        m_editor.apply(tr("Rename"), withName(m_document, idAt(index.row()), name));
    return !name.isEmpty();
}

Qt::ItemFlags LibraryModel::flags(const QModelIndex &index) const
{
    return index.isValid() ? QAbstractListModel::flags(index) | Qt::ItemIsEditable | Qt::ItemIsDragEnabled
                           : Qt::ItemIsDropEnabled;
}

bool LibraryModel::moveRows(const QModelIndex &, int row, int, const QModelIndex &, int destination)
{
    const int position = destination < 0 ? rowCount() - 1 : destination - (destination > row ? 1 : 0);
    m_editor.apply(tr("Reorder"), withItemMoved(m_document, idAt(row), position));
    return true;
}

QString LibraryModel::summaryOf(const Item &item)
{
    if (const Sheet *sheet = item.sheet()) {
        const int cells = sheet->columns() * sheet->rows();
        const QString size = tr("%1×%2").arg(sheet->cellSize.width()).arg(sheet->cellSize.height());
        return cells == 1 ? tr("Sprite, %1").arg(size) : tr("%1 cells of %2").arg(cells).arg(size);
    }
    const qsizetype points = item.shape()->points.size();
    return points == 1 ? tr("1 point") : tr("%1 points").arg(points);
}

} // namespace yard
