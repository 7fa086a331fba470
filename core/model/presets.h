#pragma once

#include "core/model/export_settings.h"

namespace yard {

/// Export settings that suit one library or routine.
struct Preset {
    /// On the command line.
    QString name;
    QString title;
    /// How a program uses the header.
    QString advice;
    ExportSettings settings;
    /// Whether C suits it as well as C++.
    bool anyLanguage = false;

    /// What a preset does not decide stays as it is in `current`.
    ExportSettings appliedTo(const ExportSettings &current) const;
};

const QList<Preset> &presets();

} // namespace yard
