#include "core/edit/scene/playback.h"

#include "core/edit/editor.h"
#include "core/render/display.h"

#include <utility>

namespace yard {

namespace {

/// The selected layer if it can be driven, or else the scene's player.
LayerId drivenLayer(const Scene &scene, LayerId selected)
{
    const Layer *layer = scene.layer(selected);
    return layer && layer->traits().canBeDriven ? selected : playerOf(scene);
}

} // namespace

Playback::Playback(Editor &editor) : m_editor(editor)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(2);
    connect(&m_timer, &QTimer::timeout, this, &Playback::tick);
    connect(&editor, &Editor::changed, this, &Playback::followEditor);
}

void Playback::goTo(int frame)
{
    setPlaying(false);
    show(frame);
}

void Playback::setPlaying(bool playing)
{
    if (playing == isPlaying() || (playing && !m_editor.scene()))
        return;
    if (playing) {
        m_framesPlayed = 0;
        m_clock.start();
        m_timer.start();
    } else {
        m_timer.stop();
        endDrive();
    }
    show(playing && !m_drive && m_frame == m_editor.scene()->frames - 1 ? 0 : m_frame);
    Q_EMIT modeChanged();
}

bool Playback::canDrive() const
{
    return m_editor.scene() && drivenLayer(*m_editor.scene(), m_editor.selection().layer);
}

void Playback::setDriving(bool driving)
{
    setPlaying(false);
    if (driving && canDrive())
        startDrive(false);
}

void Playback::setRecording(bool recording)
{
    setPlaying(false);
    if (recording && canDrive())
        startDrive(true);
}

void Playback::startDrive(bool records)
{
    m_editor.selectLayer(drivenLayer(*m_editor.scene(), m_editor.selection().layer));
    Scene scene = *m_editor.scene();
    scene.player = m_editor.layer()->id;
    if (records)
        scene.frames = maxFrames;
    m_drive = {scene, m_renderer.startOfPlay(m_editor.document(), scene, m_frame), m_editor.subject().first,
               m_frame};
    m_drive->state.drive();
    if (records)
        m_drive->recording.emplace(m_editor.selection().item, scene.player, m_drive->state);
    m_held = m_tapped = {};
    m_aimedAt.reset();
    setPlaying(true);
}

void Playback::stepDrive()
{
    const Controls held = m_held.bits | std::exchange(m_tapped, {}).bits;
    if (held.has(Controls::AimLeft | Controls::AimRight))
        m_aimedAt.reset();
    m_drive->state =
        m_renderer.nextOfPlay(m_editor.document(), m_drive->scene, m_drive->state, held, m_aimedAt);
    if (m_drive->recording)
        m_drive->recording->append(m_drive->state);
}

void Playback::endDrive()
{
    const std::optional<Drive> ended = std::exchange(m_drive, std::nullopt);
    m_frame = ended ? ended->firstFrame : m_frame;
    if (!ended || !ended->recording)
        return;
    // An edit or an undo may be what ends the drive, and the history takes no step within another.
    QTimer::singleShot(0, this, [this, recording = *ended->recording, project = ended->project] {
        if (m_editor.subject().first == project)
            m_editor.apply(tr("Record a Drive"), recording.appliedTo(m_editor.committed().document));
    });
}

bool Playback::canAim() const
{
    const Layer *layer = m_drive ? m_drive->scene.layer(m_drive->scene.player) : nullptr;
    const Rig *rig = layer ? m_editor.document().rig(layer->item()) : nullptr;
    return rig && layer->as<ActorRole>() && rig->part(layer->as<ActorRole>()->turret);
}

void Playback::setHeld(Controls::Control control, bool held)
{
    m_held = held ? m_held.bits | control : m_held.bits & ~control;
    m_tapped.bits |= m_held.bits;
}

const QImage &Playback::picture()
{
    if (!m_editor.scene() || !m_picture.isNull())
        return m_picture;
    const Document &document = m_editor.document();
    m_picture = m_drive ? m_renderer.render(document, m_drive->scene, m_drive->state)
                        : m_renderer.render(document, *m_editor.item(),
                                            {.size = m_editor.scene()->screen.size, .frame = m_frame});
    return m_picture;
}

const QImage &Playback::shownPicture()
{
    if (m_editor.scene() && m_shown.isNull())
        m_shown = shownOn(m_editor.scene()->screen, picture());
    return m_shown;
}

QPoint Playback::camera()
{
    if (!m_editor.scene() || !m_editor.scene()->follows)
        return {};
    const spriteyard::Position corner =
        (m_drive ? m_drive->state : m_renderer.startOfPlay(m_editor.document(), *m_editor.scene(), m_frame))
            .camera;
    return {corner.x, corner.y};
}

QList<LayerHit> Playback::hits()
{
    return m_drive ? m_renderer.hitsOf(m_editor.document(), m_drive->scene, m_drive->state)
                   : QList<LayerHit>();
}

void Playback::followEditor()
{
    const bool isOther = std::exchange(m_subject, m_editor.subject()) != m_editor.subject();
    if (isOther || m_drive || m_editor.hasDraft())
        setPlaying(false);
    m_picture = m_shown = {};
    m_framesPlayed = 0;
    m_clock.start();
    if (m_frame > 0 && (isOther || !m_editor.scene() || m_frame >= m_editor.scene()->frames))
        show(isOther ? 0 : m_frame);
}

void Playback::tick()
{
    const Scene &scene = *m_editor.scene();
    const qint64 due = m_clock.nsecsElapsed() / 1000 * scene.rate / 10'000'000;
    const int steps = int(std::min<qint64>(due - std::exchange(m_framesPlayed, due), scene.rate / 20 + 1));
    if (steps == 0)
        return;
    const auto isFull = [this] { return isRecording() && m_drive->state.frame == maxFrames - 1; };
    for (int step = 0; m_drive && step < steps && !isFull(); ++step)
        stepDrive();
    if (isFull())
        setPlaying(false);
    else if (m_drive)
        show(m_drive->state.frame);
    else if (scene.loops)
        show((m_frame + steps) % scene.frames);
    else if (m_frame + steps < scene.frames - 1)
        show(m_frame + steps);
    else
        goTo(scene.frames - 1);
}

void Playback::show(int frame)
{
    const Scene *scene = m_drive ? &m_drive->scene : m_editor.scene();
    m_frame = scene ? std::clamp(frame, 0, scene->frames - 1) : 0;
    m_picture = m_shown = {};
    Q_EMIT frameChanged();
}

} // namespace yard
