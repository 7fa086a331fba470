#pragma once

#include "core/edit/editor.h"
#include "core/edit/map/stamp.h"

namespace yard {

/// Puts tiles on the selected layer of the selected map, inside its selection if it has one. Every tool that
/// changes tiles goes through this.
class Tilework {
public:
    /// With `scatters`, each place gets one of the stamp's tiles at random.
    Tilework(const Editor &editor, const Stamp &stamp, bool scatters = false);

    /// Once, around that tile.
    void stampOn(QPoint pointed);
    /// The stamp repeats from `corner`.
    void fill(const QRegion &tiles, QPoint corner);
    void erase(const QRegion &tiles);

    /// A locked or hidden layer gives a refusal. `lastTile` is where the preview then looks.
    Editor::State state(QPoint lastTile) const;
    /// For when the work is done: without the cells that it no longer uses.
    Editor::State finished(QPoint lastTile) const;

private:
    /// `codeAt` gives nothing for a place that stays as it is.
    void change(const QRegion &tiles, const std::function<std::optional<TileCode>(QPoint)> &codeAt);
    std::optional<TileCode> codeOf(const MapTile &tile);
    Editor::State stateOf(const Map &map, QPoint lastTile) const;

    const Editor *m_editor;
    Map m_map;
    qsizetype m_layer;
    QRegion m_limit;
    Stamp m_stamp;
    /// Empty unless it scatters.
    QList<MapTile> m_choices;
    size_t m_seed;
    QHash<ArtRef, int> m_entries;
    /// The entries that have lost a tile, and have not been seen since.
    QSet<int> m_covered;
    bool m_isFull = false;
};

Editor::State withoutSelectedTiles(const Editor &editor);

} // namespace yard
