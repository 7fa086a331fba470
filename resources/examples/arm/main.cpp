// Draws into a frame buffer and to a Nokia LCD without a C library. A board adds its start-up code, its
// linker script and the two functions that talk to the display.
#include <spriteyard.h>

#include "art.h"

#include <stddef.h>

using namespace spriteyard;

uint8_t frameBuffer[64 * 48];
volatile uint16_t spiData;

// The compiler may call these three in any program.
extern "C" void *memset(void *to, int value, size_t count)
{
    for (size_t at = 0; at < count; ++at)
        static_cast<volatile uint8_t *>(to)[at] = static_cast<uint8_t>(value);
    return to;
}

extern "C" void *memmove(void *to, const void *from, size_t count)
{
    for (size_t step = 0; step < count; ++step) {
        const size_t at = to < from ? step : count - 1 - step;
        static_cast<volatile uint8_t *>(to)[at] = static_cast<const uint8_t *>(from)[at];
    }
    return to;
}

extern "C" void *memcpy(void *to, const void *from, size_t count)
{
    return memmove(to, from, count);
}

extern "C" void start()
{
    const Target screen(frameBuffer, 64, 48);
    const Sprite sprite = Sprite(gem, gem_width, gem_height).withTransparent(gem_transparent);
    for (tank_pose pose;; ++pose.frame) {
        fill(screen, 0);
        const Position muzzle = tank_draw(screen, Pose(24, 32), pose).muzzle;
        drawSprite(screen, sprite, Pose(muzzle.x, muzzle.y, Angle(pose.frame * 40), Percent(80)));
        drawShape(screen, falcon, Pose(50, 12, Angle(pose.frame * 8)), Pen(15));
        drawOnLcd(
            LcdController::EpsonS1D15G10, [](uint8_t byte) { spiData = byte; },
            [](uint8_t byte) { spiData = static_cast<uint16_t>(0x100 | byte); }, Sprite(frameBuffer, 64, 48),
            34, 42, tank_palette, 256);
    }
}
