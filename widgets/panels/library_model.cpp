#include "widgets/panels/library_model.h"

#include "core/edit/item_edits.h"
#include "core/model/references.h"
#include "widgets/canvas/canvas.h"

#include <QGuiApplication>

namespace yard {
namespace {

bool looksAlike(ItemId id, const Document &one, const Document &other)
{
    const QList<ItemId> drawn = withDependencies(one, {id});
    return one.palettes == other.palettes && one.board == other.board && one.reach == other.reach &&
           drawn == withDependencies(other, {id}) &&
           std::ranges::all_of(drawn, [&](ItemId part) { return *one.item(part) == *other.item(part); });
}

} // namespace

LibraryModel::LibraryModel(Editor &editor, const KindEditors &kinds, QObject *parent)
    : QAbstractListModel(parent), m_editor(editor), m_kinds(kinds)
{
}

void LibraryModel::followEditor()
{
    const Document next = m_editor.committed().document;
    if (next == m_document)
        return;
    m_thumbnails.removeIf([&](auto drawn) { return !looksAlike(drawn.key(), m_document, next); });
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
        return m_kinds.of(item).summaryOf(item);
    case Qt::DecorationRole:
        if (!m_thumbnails.contains(item.id))
            m_thumbnails.insert(
                item.id, m_kinds.of(item).thumbnailOf(m_document, item,
                                                      qRound(thumbnailSide * qGuiApp->devicePixelRatio())));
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
    // Qt names the row to go before, counting the moved one too, or none for the end.
    const int before = destination < 0 ? rowCount() : destination;
    const int position = before > row ? before - 1 : before;
    m_editor.apply(tr("Reorder"), withItemMoved(m_document, idAt(row), position));
    return true;
}

QMimeData *LibraryModel::mimeData(const QModelIndexList &indexes) const
{
    QMimeData *data = QAbstractListModel::mimeData(indexes);
    data->setData(itemMimeType, QByteArray::number(idAt(indexes.first().row()).value));
    return data;
}

} // namespace yard
