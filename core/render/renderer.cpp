#include "core/render/renderer.h"

#include "core/model/geometry.h"

#include <cmath>

namespace yard {
namespace {

spriteyard::Target targetOf(QImage &image)
{
    return {image.bits(), image.width(), image.height(), image.bytesPerLine()};
}

spriteyard::Pose poseOf(const Shot &shot)
{
    return {shot.origin().x(), shot.origin().y(), shot.angle, shot.scale};
}

QPoint placed(QPoint point, Angle angle, Percent scale)
{
    const spriteyard::Position at =
        spriteyard::Placement({0, 0, angle, scale}).place(short(point.x()), short(point.y()));
    return {at.x, -at.y};
}

} // namespace

QList<LandedPoint> landedPoints(const Item &item, Angle angle, Percent scale)
{
    QList<LandedPoint> landed;
    if (const Shape *shape = item.shape()) {
        for (const Slot slot : allSlots) {
            if (const std::optional<int> index = shape->outputPoint(slot))
                landed.append({slot, placed(shape->points[*index].at, angle, scale)});
        }
    }
    return landed;
}

QSize sizeToFit(const Item &item, Angle angle, Percent scale)
{
    if (const Sheet *sheet = item.sheet()) {
        const QSizeF cell = QSizeF(sheet->cellSize) * scale.value() / 100;
        if (angle == Angle())
            return QSize(int(cell.width()), int(cell.height())).expandedTo({1, 1});
        const double sine = std::abs(angle.sine()) / 4096.0;
        const double cosine = std::abs(angle.cosine()) / 4096.0;
        const auto side = [](double extent) { return 2 * int(std::ceil(extent / 2)) + 2; };
        return {side(cell.width() * cosine + cell.height() * sine),
                side(cell.width() * sine + cell.height() * cosine)};
    }
    QSize half(0, 0);
    for (const ShapePoint &point : item.shape()->points) {
        const QPoint at = placed(point.at, angle, scale);
        half = half.expandedTo({std::abs(at.x()), std::abs(at.y())});
    }
    // Points added by splitting lie up to 0.71 px off their line, and the scale magnifies that.
    const int slack = 1 + scale.value() / 100;
    return {2 * (half.width() + slack) + 1, 2 * (half.height() + slack) + 1};
}

double turningRadius(const Item &item)
{
    if (const Sheet *sheet = item.sheet())
        return std::hypot(sheet->cellSize.width(), sheet->cellSize.height()) / 2;
    double radius = 0;
    for (const ShapePoint &point : item.shape()->points)
        radius = std::max(radius, lengthOf(point.at));
    return radius;
}

QImage Renderer::render(const Document &document, const Item &item, const Shot &shot)
{
    QImage image(shot.size, QImage::Format_Indexed8);
    image.setColorTable(paddedColors(document.paletteOf(item).colors));
    image.fill(shot.background);
    if (const Shape *shape = item.shape())
        draw(image, *shape, document.reach, shot);
    else
        draw(image, *item.sheet(), shot);
    return image;
}

void Renderer::draw(QImage &image, const Shape &shape, Reach reach, const Shot &shot)
{
    const Points &split = splitPointsOf(shape, reach);
    if (!m_shape || m_shape->first != split)
        m_shape.emplace(split, toShortPoints(split).constData());
    drawShape(targetOf(image), m_shape->second, poseOf(shot),
              spriteyard::Pen(shot.color.value_or(shape.color)));
}

void Renderer::draw(QImage &image, const Sheet &sheet, const Shot &shot)
{
    using spriteyard::simd::PreparedSprite;
    using spriteyard::simd::PreparedTile;
    if (!m_cell || m_cell->sheet != sheet || m_cell->cell != shot.cell ||
        std::holds_alternative<PreparedTile>(m_cell->prepared) != shot.tile) {
        const QByteArray rows = sheet.pixels.rows(sheet.cellRect(shot.cell));
        const auto sprite = spriteyard::Sprite(reinterpret_cast<const uint8_t *>(rows.constData()),
                                               sheet.cellSize.width(), sheet.cellSize.height())
                                .withTransparent(sheet.transparent ? *sheet.transparent : -1);
        m_cell = shot.tile ? PreparedCell{sheet, shot.cell, PreparedTile(sprite)}
                           : PreparedCell{sheet, shot.cell, PreparedSprite(sprite)};
    }
    if (shot.tile)
        drawTiled(targetOf(image), std::get<PreparedTile>(m_cell->prepared), poseOf(shot));
    else
        drawSprite(targetOf(image), std::get<PreparedSprite>(m_cell->prepared), poseOf(shot));
}

} // namespace yard
