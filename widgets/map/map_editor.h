#pragma once

#include "widgets/canvas/kind_editor.h"
#include "widgets/map/map_actions.h"
#include "widgets/map/map_dialogs.h"
#include "widgets/map/tiles_panel.h"

namespace yard {

/// Tile maps in the window.
class MapEditor : public KindEditor {
    Q_DECLARE_TR_FUNCTIONS(MapEditor)

public:
    explicit MapEditor(const Workbench &bench);

    std::unique_ptr<ItemView> createView() override;
    QWidget *createInspector() override;
    QList<ItemMaker> makers() override;
    KindMenu menu() const override { return {tr("&Map"), {{m_layersMenu}, m_actions.actions()}}; }
    QList<QAction *> toolBarActions() const override { return m_actions.toolBarActions(); }
    std::optional<KindPanel> panel() const override { return {{"tiles", tr("Tiles"), m_tiles}}; }
    QString summaryOf(const Item &item) const override;
    QPixmap thumbnailOf(const Document &document, const Item &item, int side) const override;
    std::optional<AnimationPictures> askAnimation(const RenderOptions &look) const override;

private:
    void addTools();
    void start(const QString &step, const std::optional<NewMap> &made);
    /// A new stamp takes up a tool that can use it.
    void followStamp();
    /// Unless the tool in hand uses the stamp.
    void takeStampTool();

    Toolbox &m_tools;
    QAction *m_layersMenu;
    TilesPanel *m_tiles;
    MapActions m_actions;
    QAction *m_stampTool = nullptr;
    Stamp m_stamp;
};

} // namespace yard
