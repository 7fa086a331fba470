#pragma once

#include "core/model/document.h"

#include <QHash>

namespace yard {

/// Hands out names, each only once.
class UniqueNames {
public:
    UniqueNames() = default;
    /// With the names of the document's items taken.
    explicit UniqueNames(const Document &document);

    bool isTaken(const QString &name) const { return m_nextNumber.contains(name); }
    /// `wanted`, or else `wanted_2`, `wanted_3` and so on.
    QString claim(const QString &wanted);

private:
    QHash<QString, int> m_nextNumber;
};

/// What an output point without a name is called in code.
QString unnamedOutput(Slot slot);

/// The words by which an exported header is recognized when it is read back.
inline constexpr QLatin1String headerSignature("Made with Spriteyard");

/// The array of the exported font. No item can have this name in code.
inline constexpr QLatin1String fontSymbol("spriteyard_font");

} // namespace yard
