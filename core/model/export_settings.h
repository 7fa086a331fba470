#pragma once

#include <QString>

#include <array>
#include <optional>

namespace yard {

enum class Language { Cpp, C };

/// How a sheet's pixels are packed for a display.
enum class PixelFormat { Index8, Index4, Index2, Index1, Pages1, Rgb444, Rgb565Be, Rgb565Le };

/// The names that project files and the command line use, in the order of the enums.
inline constexpr std::array languageNames{"c++", "c"};
inline constexpr std::array pixelFormatNames{"index8", "index4", "index2",   "index1",
                                             "pages1", "rgb444", "rgb565be", "rgb565le"};

template <class Enum, size_t Count>
QString nameOf(Enum value, const std::array<const char *, Count> &names)
{
    return QLatin1String(names[static_cast<size_t>(value)]);
}

template <class Enum, size_t Count>
std::optional<Enum> enumNamed(const QString &name, const std::array<const char *, Count> &names)
{
    for (size_t index = 0; index < Count; ++index) {
        if (name.compare(QLatin1String(names[index]), Qt::CaseInsensitive) == 0)
            return static_cast<Enum>(index);
    }
    return std::nullopt;
}

struct ExportSettings {
    Language language = Language::Cpp;
    /// C++ only. Empty for the global namespace.
    QString namespaceName = {};
    PixelFormat pixels = PixelFormat::Index8;
    /// Put the data in an AVR's flash.
    bool progmem = false;
    /// Add the stroke font, for drawText.
    bool font = false;

    bool operator==(const ExportSettings &) const = default;
};

} // namespace yard
