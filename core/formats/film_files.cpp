#include "core/formats/film_files.h"

#include "core/formats/files.h"
#include "core/formats/gif.h"
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace yard {

Result<Done> saveFilm(const Film &film, const QString &path, const Progress &progress)
{
    const auto pictureAt = [&](int index) {
        if (!progress(index))
            throw Error{FormatText::tr("canceled")};
        return film.picture(index);
    };
    return onFile(path, [&] {
        if (!isGifName(path)) {
            for (int index = 0; index < film.count; ++index) {
                if (const Result<Done> saved =
                        savePicture(pictureAt(index), numberedPath(path, index, film.count));
                    !saved)
                    throw Error{saved.error().message};
            }
            return Done();
        }
        QSaveFile file(path);
        const qint64 rate = std::min(film.rate, highestGifRate);
        // Rounding the times rather than the delays keeps the whole film's length.
        const auto hundredthsAt = [&](int index) { return (index * qint64(1000) + rate / 2) / rate; };
        if (file.open(QIODevice::WriteOnly)) {
            GifWriter writer(file, film.loops);
            for (int index = 0; index < film.count; ++index)
                writer.add(pictureAt(index), int(hundredthsAt(index + 1) - hundredthsAt(index)));
        }
        if (!file.isOpen() || !file.commit())
            throw Error{FormatText::tr("cannot be written: %1").arg(file.errorString())};
        return Done();
    });
}

bool isGifName(const QString &path)
{
    return path.endsWith(".gif", Qt::CaseInsensitive);
}

QString numberedPath(const QString &path, int index, int count)
{
    const QFileInfo file(path);
    const QString number = QString::number(index).rightJustified(
        std::max<qsizetype>(QString::number(count - 1).size(), 4), u'0');
    return file.dir().filePath(file.completeBaseName() + u'_' + number + u'.' + file.suffix());
}

} // namespace yard
