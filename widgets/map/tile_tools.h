#pragma once

#include "core/edit/map/tilework.h"
#include "core/render/map_data.h"
#include "widgets/canvas/tool.h"

namespace yard {

/// What every tool of a map needs.
class MapTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(MapTool)

public:
    using Tool::Tool;

protected:
    /// As it was before the current drag.
    const Map &map() const { return *m_editor.committed().document.map(m_editor.selection().item); }
    qsizetype layer() const { return indexById(map().layers, m_editor.selection().paintLayer); }
    QPoint tileOf(const Pointer &pointer) const { return map().tileUnder(pointer.at); }
    void paintFrame(QPainter &painter, const Viewport &view, const Inks &inks, QRect tiles) const;
};

/// Changes tiles with the left button. The right one takes those that it is dragged over as the stamp.
class TileTool : public MapTool {
public:
    enum class Work { Stamp, Fill, Rectangle, Erase, Pick };

    TileTool(ToolContext &context, Work work) : MapTool(context), m_work(work) {}

    QString hint() const override;
    QList<ToolOption> options() const override;
    void paint(QPainter &painter, const Viewport &view, const Inks &inks) const override;
    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void cancel() override;
    void escape() override;

private:
    bool picks(const Pointer &pointer) const
    {
        return m_work == Work::Pick || (!pointer.isLeft() && m_work != Work::Erase);
    }
    Tilework freshWork() const { return {m_editor, m_context.options.stamp, m_context.options.scatters}; }
    void paintStamp(QPainter &painter, const Viewport &view, QRect tiles) const;
    void workTo(const Pointer &pointer);
    void pick(QRect tiles);
    QString stepText() const;

    Work m_work;
    /// Where the button went down, until it comes up.
    std::optional<QPoint> m_from;
    QPoint m_last;
    Editor::Subject m_lastSubject;
    std::optional<Tilework> m_tilework;
    mutable MapData m_stampData;
};

class TileSelectTool : public MapTool {
public:
    enum class Picks { Rectangle, Touching, Same };

    TileSelectTool(ToolContext &context, Picks picks) : MapTool(context), m_picks(picks) {}

    QString hint() const override;
    void paint(QPainter &painter, const Viewport &view, const Inks &inks) const override;
    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void escape() override;

private:
    void show(const QRegion &chosen);

    Picks m_picks;
    Pointer m_pressed;
};

/// Selects only these of the selected map's tiles, and this of its markers.
void selectInMap(Editor &editor, const QRegion &tiles, int marker = -1);

} // namespace yard
