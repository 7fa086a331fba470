#include "widgets/dialogs/import_questions.h"

#include "core/formats/files.h"
#include "core/formats/svg/svg.h"
#include "core/render/renderer.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/panels/thumbnail.h"
#include "widgets/style/controls.h"
#include "widgets/style/painting.h"

#include <QFileInfo>
#include <Qt>

namespace yard {
namespace {

class ImportDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(ImportDialog)

public:
    ImportDialog(const QString &path, const Loaded &first, QWidget *parent)
        : FormDialog(tr("Import %1").arg(QFileInfo(path).fileName()), parent), m_path(path),
          m_picture(new QLabel), m_summary(newNote()), m_loaded(first)
    {
        m_picture->setAlignment(Qt::AlignCenter);
        m_picture->setMinimumSize(pictureSide, pictureSide);
        addWide(m_picture);
        if (first.questions.contains(Question::Fit))
            m_fit = addNumber(tr("Longer side"), 4, 2 * maxCoordinate, usualSvgFit, tr(" px"));
        addWide(m_summary);
        onChange([this] { refresh(); });
    }

    const Result<Loaded> &loaded() const { return m_loaded; }

private:
    static constexpr int pictureSide = 300;

    void refresh()
    {
        ReadOptions options;
        if (m_fit)
            options.fit = m_fit->value();
        m_loaded = loadDocument(m_path, options);
        setObstacle(m_loaded ? QString() : m_loaded.error().message);
        if (!m_loaded)
            return;
        const Item &item = m_loaded->document.items.constFirst();
        m_picture->setPixmap(
            enlarged(Renderer().render(m_loaded->document, item, {sizeToFit(m_loaded->document, item, {})}),
                     pictureSide));
        m_summary->setText(summaryOf(item));
    }

    QString m_path;
    QLabel *m_picture;
    QLabel *m_summary;
    QSpinBox *m_fit = nullptr;
    Result<Loaded> m_loaded;
};

} // namespace

std::optional<Result<Loaded>> loadAsking(const QString &path, QWidget *parent)
{
    const Result<Loaded> loaded = loadDocument(path);
    if (!loaded || loaded->questions.isEmpty())
        return loaded;
    ImportDialog dialog(path, *loaded, parent);
    return dialog.ask() ? std::optional(dialog.loaded()) : std::nullopt;
}

} // namespace yard
