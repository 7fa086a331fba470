#pragma once

#include "core/edit/scene/recording.h"
#include "core/render/renderer.h"
#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace yard {

class Editor;

/// Which frame of the selected scene is shown, and whether it is being played or driven. None of this is part
/// of the document, and its own signal spares the panels a refresh on every frame.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(Editor &editor);

    int frame() const { return m_frame; }
    /// The frame is kept within the scene.
    void show(int frame);
    /// The same, but playing stops.
    void goTo(int frame);
    bool isPlaying() const { return m_timer.isActive(); }
    void setPlaying(bool playing);

    bool canDrive() const;
    bool isDriving() const { return m_drive.has_value(); }
    /// The rest of the scene plays on meanwhile.
    void setDriving(bool driving);
    bool isRecording() const { return m_drive && m_drive->recording; }
    /// A drive that goes on past the scene's end. However it ends, it then becomes keys, as one undo step.
    void setRecording(bool recording);
    /// Whether a rig with a turret is being driven.
    bool canAim() const;
    /// The turret follows this pixel, until there is none or a key turns it.
    void aimAt(std::optional<QPoint> pixel) { m_aimedAt = pixel; }
    void setHeld(Controls::Control control, bool held);
    void releaseAll() { m_held = {}; }

    /// What the engine draws for this frame, in Format_Indexed8. Null unless a scene is selected.
    const QImage &picture();
    /// The same as its screen shows it.
    const QImage &shownPicture();
    /// The place in the scene that is in the screen's top-left corner.
    QPoint camera();
    /// What the player and its shots touch on this frame. Empty unless driving.
    QList<LayerHit> hits();

    /// Whether an edit sets a key on this frame, or else shifts all of its track's keys.
    bool makesKeys = true;

Q_SIGNALS:
    void frameChanged();
    /// Playing or driving began or ended.
    void modeChanged();

private:
    struct Drive {
        /// A copy whose player is the driven layer.
        Scene scene;
        PlayState state;
        /// The first half of Editor::Subject.
        int project = 0;
        int firstFrame = 0;
        std::optional<Recording> recording = {};
    };

    void startDrive(bool records);
    void stepDrive();
    void endDrive();
    void followEditor();
    void tick();

    Editor &m_editor;
    std::pair<int, ItemId> m_subject;
    int m_frame = 0;
    QTimer m_timer;
    QElapsedTimer m_clock;
    qint64 m_framesPlayed = 0;
    std::optional<Drive> m_drive;
    Controls m_held;
    /// Those pressed since the last frame, so that the shortest tap counts.
    Controls m_tapped;
    std::optional<QPoint> m_aimedAt;
    Renderer m_renderer;
    QImage m_picture;
    QImage m_shown;
};

} // namespace yard
