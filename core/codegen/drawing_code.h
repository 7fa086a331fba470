#pragma once

#include "core/codegen/code_writer.h"
#include "core/codegen/symbols.h"

namespace yard {

/// Expressions for the functions that draw with the runtime. In those, `sy` is its namespace, and the
/// header's own names are qualified, so that no name of the user's can hide another.
class DrawingCode {
public:
    DrawingCode(const Document &document, const Symbols &symbols, const ExportSettings &settings);

    QString qualified(const QString &symbol) const { return m_scope + symbol; }
    /// An array as the runtime takes it, from element `offset`.
    QString data(const QString &symbol, qint64 offset = 0) const;
    /// A cell, with its transparent index and pivot.
    QString sprite(ArtRef art) const;
    /// The same for a column and row that are expressions.
    QString sprite(ItemId sheet, const QString &column, const QString &row) const;
    static QString angle(Angle value);

    const Document &document;
    const Symbols &symbols;

private:
    QString spriteAt(const Sheet &sheet, const QString &address) const;

    QString m_scope;
    bool m_inFlash;
};

} // namespace yard
