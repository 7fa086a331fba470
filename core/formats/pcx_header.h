#pragma once

#include <QtEndian>

#include <array>

namespace yard {

/// The first 128 bytes of a PCX file.
struct PcxHeader {
    static constexpr quint8 zsoft = 10;
    /// A byte with both top bits set holds the length of a run.
    static constexpr quint8 runMark = 0xC0;
    /// The byte before the 256-color palette.
    static constexpr char paletteMark = 12;

    quint8 manufacturer = zsoft;
    quint8 version = 5;
    quint8 compressed = 1;
    quint8 bitsPerPlane = 8;
    quint16_le left{0};
    quint16_le top{0};
    quint16_le right{0};
    quint16_le bottom{0};
    quint16_le dpiX{72};
    quint16_le dpiY{72};
    std::array<char, 48> palette{};
    quint8 reserved = 0;
    quint8 planes = 1;
    quint16_le bytesPerLine{0};
    quint16_le paletteKind{1};
    std::array<char, 58> filler{};
};

static_assert(sizeof(PcxHeader) == 128);

} // namespace yard
