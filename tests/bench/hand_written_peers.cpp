#include "tests/bench/workload.h"

#include <memory>

namespace yard::bench {
namespace {

/// The demo scene's rotozoomer: 8.8 coordinates in 16 bits, which wrap around a 256x256 texture by
/// themselves.
void tileInFixedPoint(uint8_t *__restrict to, int width, int height, const uint8_t *__restrict texture,
                      const spriteyard::Pose &pose)
{
    const int du = pose.angle.cosine() * 100 / (16 * pose.scale.value());
    const int dv = -pose.angle.sine() * 100 / (16 * pose.scale.value());
    for (int y = 0; y < height; ++y) {
        auto u = unsigned(-y * dv);
        auto v = unsigned(y * du);
#pragma GCC unroll 8
        for (int x = 0; x < width; ++x, u += unsigned(du), v += unsigned(dv))
            *to++ = texture[(v & 0xFF00) | (u >> 8 & 0xFF)];
    }
}

/// The classic routine's method: a pre-built list of steps for each short line, tested pixel by pixel.
class PrebuiltSteps {
public:
    explicit PrebuiltSteps(int stride) : m_stride(stride)
    {
        for (int dy = -8; dy <= 8; ++dy) {
            for (int dx = -8; dx <= 8; ++dx) {
                Line &line = m_lines[dy + 8][dx + 8];
                spriteyard::detail::walkOffsets(
                    dx, dy, stride, [&](int offset) { line.offsets[line.count++] = short(offset); });
            }
        }
    }

    void draw(uint8_t *pixels, unsigned size, const short_point *points, const spriteyard::Pose &pose) const
    {
        const spriteyard::Placement placement(pose);
        for (spriteyard::Position from = pose.at; points->x != END_OF_SHORT_POINTS; ++points) {
            const spriteyard::Position to = placement.place(points->x, points->y);
            if (points->bits & sL) {
                const Line &line = m_lines[to.y - from.y + 8][to.x - from.x + 8];
                const int start = from.y * m_stride + from.x;
                for (int step = 0, count = line.count; step < count; ++step) {
                    const auto at = unsigned(start + line.offsets[step]);
                    if (at < size && pixels[at] != Workload::avoidColor)
                        pixels[at] = Workload::lineColor;
                }
            }
            from = to;
        }
    }

private:
    struct Line {
        short count = 0;
        short offsets[9] = {};
    };

    int m_stride;
    Line m_lines[17][17];
};

} // namespace

Pass handWrittenPass(const Workload &work)
{
    auto screen = std::make_shared<Picture>(Picture{work.width, work.height});
    if (work.kind == Workload::Kind::Tile) {
        return [&work, screen] {
            for (const spriteyard::Pose &pose : work.poses)
                tileInFixedPoint(screen->pixels.data(), work.width, work.height, work.art.pixels.data(),
                                 pose);
        };
    }
    if (work.kind != Workload::Kind::Shapes)
        return {};
    return [&work, screen, steps = PrebuiltSteps(work.width)] {
        size_t shape = 0;
        for (const spriteyard::Pose &pose : work.poses) {
            steps.draw(screen->pixels.data(), unsigned(screen->pixels.size()), work.shapes[shape].data(),
                       pose);
            shape = shape + 1 == work.shapes.size() ? 0 : shape + 1;
        }
    };
}

} // namespace yard::bench
