#include "core/render/display.h"

#include "core/raster/raster.h"

#include <QPoint>
#include <QRect>

namespace yard {
namespace {

/// The memory of a Philips PCF8833 in 12-bit mode, and the three commands that fill it.
class LcdMemory {
public:
    LcdMemory() { picture.fill(Qt::black); }

    void command(uint8_t byte)
    {
        m_command = byte;
        m_count = 0;
        m_at = m_window.topLeft();
    }

    void data(uint8_t byte)
    {
        m_bits = m_bits << 8 | byte;
        ++m_count;
        if (m_command == pageAddressSet)
            m_count == 1 ? m_window.setTop(byte) : m_window.setBottom(byte);
        else if (m_command == columnAddressSet)
            m_count == 1 ? m_window.setLeft(byte) : m_window.setRight(byte);
        else if (m_command == memoryWrite && m_count % 3 != 1)
            store(m_count % 3 == 2 ? m_bits >> 4 : m_bits);
    }

    QImage picture{Screen::nokiaSize, QImage::Format_RGB32};

private:
    static constexpr uint8_t columnAddressSet = 0x2A;
    static constexpr uint8_t pageAddressSet = 0x2B;
    static constexpr uint8_t memoryWrite = 0x2C;

    void store(uint color)
    {
        picture.setPixel(m_at, colorOfWord(color, ColorDepth::Rgb444));
        if (++m_at.rx() > m_window.right())
            m_at = {m_window.left(), m_at.y() == m_window.bottom() ? m_window.top() : m_at.y() + 1};
    }

    uint8_t m_command = 0;
    int m_count = 0;
    uint m_bits = 0;
    QRect m_window;
    QPoint m_at;
};

} // namespace

QImage shownOn(const Screen &screen, const QImage &picture)
{
    if (screen.kind != Screen::Kind::Nokia)
        return picture.convertToFormat(QImage::Format_RGB32);
    QList<uint> table;
    for (const QRgb color : picture.colorTable())
        table.append(colorWord(color, ColorDepth::Rgb444));
    LcdMemory lcd;
    drawOnLcd(
        spriteyard::LcdController::PhilipsPcf8833, [&](uint8_t byte) { lcd.command(byte); },
        [&](uint8_t byte) { lcd.data(byte); },
        spriteyard::Sprite(picture.constBits(), picture.width(), picture.height(), picture.bytesPerLine()), 0,
        0, table.constData(), int(table.size()));
    return lcd.picture;
}

} // namespace yard
