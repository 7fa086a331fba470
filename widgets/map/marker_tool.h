#pragma once

#include "widgets/map/tile_tools.h"

namespace yard {

/// Adds, moves and names a map's markers.
class MarkerTool : public MapTool {
public:
    using MapTool::MapTool;

    QString hint() const override;
    void press(const Pointer &pointer) override;
    void doubleClick(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void escape() override { m_editor.hasDraft() ? cancel() : selectInMap(m_editor, {}); }

private:
    /// Its position among the markers, or -1.
    int markerAt(const Pointer &pointer) const;
    /// Moves the marker, which is new if it is one past the last.
    void place(const Pointer &pointer);
    void askName(QPointF at);

    int m_marker = -1;
    QPointF m_pressed;
};

Editor::State withoutSelectedMarker(const Editor &editor);

} // namespace yard
