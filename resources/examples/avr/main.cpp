// For an ATmega328P at 16 MHz. It draws from flash into a 32x32 buffer, and prints each picture in
// hexadecimal on the serial port with the cycles that it took. To run it: simavr -m atmega328p -f 16000000
// firmware.elf
#include <spriteyard.h>

#include "art.h"

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <stdlib.h>

using namespace spriteyard;

namespace {

uint8_t buffer[32 * 32];

void send(char character)
{
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = character;
}

void send(const char *text)
{
    while (*text != '\0')
        send(*text++);
}

void sendHex(uint8_t byte)
{
    send('<');
    send("0123456789abcdef"[byte >> 4]);
    send("0123456789abcdef"[byte & 15]);
    static uint8_t count = 0;
    if (++count % 32 == 0)
        send('\n');
}

template <class Work>
void timed(const char *name, Work work)
{
    TCNT1 = 0;
    work();
    char digits[11];
    ultoa(TCNT1 * UINT32_C(64), digits, 10);
    send(name);
    send(" cycles: ");
    send(digits);
    send('\n');
}

template <class Draw>
void show(const char *name, Draw draw)
{
    const Target screen(buffer, 32, 32);
    fill(screen, 0);
    timed(name, [&] { draw(screen); });
    for (const uint8_t index : buffer)
        sendHex(index);
}

} // namespace

int main()
{
    UCSR0B = _BV(TXEN0);
    TCCR1B = _BV(CS11) | _BV(CS10); // A count for every 64 cycles.
    const FlashSprite sprite =
        FlashSprite(inFlash(gem), gem_width, gem_height).withTransparent(gem_transparent);

    show("falcon",
         [](const Target &screen) { drawShape(screen, inFlash(falcon), Pose(16, 16, Angle(300)), Pen(15)); });
    show("rock",
         [](const Target &screen) { drawShape(screen, inFlash(rock), Pose(16, 16, Angle(2500)), Pen(15)); });
    show("scaled", [&](const Target &screen) { drawScaled(screen, sprite, 16, 16, Percent(180)); });
    show("turned",
         [&](const Target &screen) { drawSprite(screen, sprite, Pose(16, 16, Angle(700), Percent(150))); });

    // On a board, two functions clock a command or data byte into the LCD. This one only takes it.

    const auto latch = [](uint8_t byte) { GPIOR0 = byte; };
    timed("lcd", [&] {
        drawOnLcd(LcdController::PhilipsPcf8833, latch, latch, sprite, 10, 20, inFlash(gem_palette), 16);
    });
    drawOnLcd(LcdController::PhilipsPcf8833, sendHex, sendHex, sprite, 10, 20, inFlash(gem_palette), 16);
    send('\n');

    cli();
    sleep_mode();
}
