// Left and right drive, up and down aim, Space fires. With --demo it plays by itself and prints its score.
#include <spriteyard.h>

#include "art.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

using namespace spriteyard;

namespace {

constexpr int screenWidth = 320;
constexpr int screenHeight = 200;
constexpr int ground = 184;

/// Positions and speeds are in 4096ths of a pixel, the unit of Angle::sine().
struct Body {
    int32_t x;
    int32_t y;
    int32_t speedX;
    int32_t speedY;
    int percent;

    Position advance() { return Position{(x += speedX) / 4096, (y += speedY) / 4096}; }
};

struct Controls {
    int drive;
    int aim;
    bool fire;
};

class Game {
public:
    void playFrame(const Target &screen, const Controls &controls)
    {
        fill(screen, 0);
        drawWall(screen, Wall{0, ground, screenHeight, screenWidth, ground, screenHeight}, 2);
        driveTank(screen, controls);
        if (++m_frame % 45 == 0)
            m_rocks.push_back({m_frame * 37 % screenWidth * 4096, -20 * 4096, (m_frame % 7 - 3) * 300, 2000,
                               60 + m_frame % 70});
        for (Body &rock : m_rocks)
            moveRock(screen, rock);
        for (Body &shell : m_shells)
            ThickPen(14).plot(screen, Step{shell.advance(), Position{}});
        for (std::vector<Body> *bodies : {&m_rocks, &m_shells})
            bodies->erase(std::remove_if(bodies->begin(), bodies->end(), isGone), bodies->end());
        drawText(screen, art::spriteyard_font, ("SCORE " + std::to_string(score)).c_str(), Pose(6, 10),
                 Pen(15));
    }

    int score = 0;

private:
    static bool isGone(const Body &body) { return body.percent == 0 || std::abs(body.y / 4096 - 80) > 104; }

    void driveTank(const Target &screen, const Controls &controls)
    {
        m_x = std::max(20, std::min(m_x + controls.drive, screenWidth - 20));
        m_aim = std::max(-900, std::min(m_aim + 16 * controls.aim, 0));
        art::tank_pose pose;
        pose.barrel = Angle(m_aim);
        pose.frame = m_x;
        const Position muzzle = art::tank_draw(screen, Pose(m_x, ground - 12), pose).muzzle;

        // The barrel is drawn pointing right, and the rig says where its end is.
        if (controls.fire && m_frame >= m_reloaded) {
            m_shells.push_back(
                {muzzle.x * 4096, muzzle.y * 4096, 4 * pose.barrel.cosine(), 4 * pose.barrel.sine(), 100});
            m_reloaded = m_frame + 10;
        }
    }

    void moveRock(const Target &screen, Body &rock)
    {
        drawShape(
            screen, art::rock,
            Pose(rock.x / 4096, rock.advance().y, Angle(m_frame * rock.speedX / 20), Percent(rock.percent)),
            Pen(7));
        for (Body &shell : m_shells) {
            if (std::abs(shell.x - rock.x) + std::abs(shell.y - rock.y) < rock.percent * 700) {
                shell.percent = rock.percent = 0;
                ++score;
            }
        }
    }

    int m_frame = 0;
    int m_reloaded = 0;
    int m_x = 60;
    int m_aim = -500;
    std::vector<Body> m_rocks;
    std::vector<Body> m_shells;
};

Controls readKeys()
{
    const Uint8 *held = SDL_GetKeyboardState(nullptr);
    return {held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT],
            held[SDL_SCANCODE_DOWN] - held[SDL_SCANCODE_UP], held[SDL_SCANCODE_SPACE] != 0};
}

} // namespace

int main(int argc, char **argv)
{
    const bool isDemo = argc > 1 && std::string(argv[1]) == "--demo";
    SDL_Window *window = SDL_Init(SDL_INIT_VIDEO) == 0
                             ? SDL_CreateWindow("Rocks", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                                3 * screenWidth, 3 * screenHeight, 0)
                             : nullptr;
    SDL_Surface *indices =
        SDL_CreateRGBSurfaceWithFormat(0, screenWidth, screenHeight, 8, SDL_PIXELFORMAT_INDEX8);
    if (!window || !indices) {
        std::fprintf(stderr, "%s\n", SDL_GetError());
        return 1;
    }
    for (int index = 0; index < 256; ++index) {
        const SDL_Color color{art::tank_palette[index][0], art::tank_palette[index][1],
                              art::tank_palette[index][2], 255};
        SDL_SetPaletteColors(indices->format->palette, &color, index, 1);
    }

    Game game;
    const Target screen(static_cast<uint8_t *>(indices->pixels), screenWidth, screenHeight, indices->pitch);
    for (int frame = 0; !SDL_QuitRequested() && (!isDemo || frame < 600); ++frame) {
        SDL_FlushEvents(SDL_KEYDOWN, SDL_LASTEVENT);
        game.playFrame(screen, isDemo ? Controls{frame / 100 % 2 * 2 - 1, 0, true} : readKeys());
        SDL_Surface *shown = SDL_GetWindowSurface(window);
        SDL_Surface *colors = SDL_ConvertSurface(indices, shown->format, 0);
        SDL_BlitScaled(colors, nullptr, shown, nullptr);
        SDL_FreeSurface(colors);
        SDL_UpdateWindowSurface(window);
        SDL_Delay(isDemo ? 0 : 14);
    }
    std::printf("score %d\n", game.score);
    SDL_Quit();
}
