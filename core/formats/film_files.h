#pragma once

#include "core/model/result.h"
#include "core/render/film.h"

#include <functional>

namespace yard {

/// Is told how many pictures are done, and gives false to cancel.
using Progress = std::function<bool(int)>;

/// An animated GIF, or for any other picture format a file for each picture: NAME_0000.png and so on.
/// Canceling is an error, and leaves an old GIF as it was.
Result<Done> saveFilm(const Film &film, const QString &path, const Progress &progress);

bool isGifName(const QString &path);
QString numberedPath(const QString &path, int index, int count);

/// A GIF shows each picture for at least 2/100 of a second, so a faster film is slowed to this rate.
inline constexpr int highestGifRate = 500;

} // namespace yard
