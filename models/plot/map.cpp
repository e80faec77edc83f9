#include "plot/map.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fabricscope {

namespace {

using enum MapBox::Shape;

/// Width over height; zero for a group, which takes any.
double aspectOf(MapBox::Shape shape)
{
    return shape == Panel ? 2.6 : shape == Chassis ? 1.7 : shape == Card ? 1.8 : shape == Socket ? 1.1 : 0;
}

QSizeF fitted(QSizeF room, double aspect)
{
    return aspect == 0 ? room : QSizeF(aspect, 1).scaled(room, Qt::KeepAspectRatio);
}

/// The number of columns that makes the cells largest, preferring full rows.
int columnsFor(int count, QSizeF room, double aspect)
{
    int best = 1;
    double bestSize = 0;
    for (int columns = 1; columns <= count; ++columns) {
        const int rows = (count + columns - 1) / columns;
        const double size
            = fitted({room.width() / columns, room.height() / rows}, aspect).width() * (count % columns == 0 ? 1.3 : 1);
        if (size > bestSize)
            std::tie(best, bestSize) = std::pair(columns, size);
    }
    return best;
}

class Arranger
{
public:
    Arranger(const MapTree &tree, std::vector<QRectF> &rects)
        : m_tree(tree)
        , m_rects(rects)
    {
    }

    void place(BoxIndex index, const QRectF &rect)
    {
        const MapBox &box = m_tree.boxes[index];
        m_rects[index] = rect;
        if (box.childCount == 0)
            return;
        const double margin = std::min(rect.width(), rect.height()) / 30;
        const QRectF inside = rect.adjusted(margin, titleHeightOf(box.shape, rect), -margin, -margin);
        if (box.shape != Chassis) {
            fill(box.firstChild, box.childCount, inside);
            return;
        }
        // Cards at the top, where the wires come in, and chips under them, with room for what joins them.
        const std::span children = std::span(m_tree.boxes).subspan(box.firstChild, box.childCount);
        const auto cards = static_cast<BoxIndex>(std::ranges::count(children, Card, &MapBox::shape));
        const auto strip = [&inside](double from, double to) {
            return QRectF(inside.left(), inside.top() + from * inside.height(), inside.width(),
                          (to - from) * inside.height());
        };
        fillRow(box.firstChild, cards, strip(0, 0.27));
        fillRow(box.firstChild + cards, box.childCount - cards, strip(0.48, 0.78));
    }

private:
    void fillRow(BoxIndex first, BoxIndex count, const QRectF &room)
    {
        const double pitch = room.width() / std::max<BoxIndex>(count, 3);
        for (BoxIndex i = 0; i < count; ++i)
            place(first + i,
                  {room.center().x() + (i - count / 2.0 + 0.05) * pitch, room.top(), 0.9 * pitch, room.height()});
    }

    void fill(BoxIndex first, BoxIndex count, const QRectF &room)
    {
        const double aspect = aspectOf(m_tree.boxes[first].shape);
        // Most devices have as many sockets in as much room as the last.
        if (std::tuple(count, room.size(), aspect) != m_lastQuestion) {
            m_lastQuestion = {count, room.size(), aspect};
            m_lastColumns = columnsFor(static_cast<int>(count), room.size(), aspect == 0 ? 1.3 : aspect);
        }
        const auto columns = static_cast<BoxIndex>(m_lastColumns);
        const BoxIndex rows = (count + columns - 1) / columns;
        const QSizeF share(room.width() / columns, room.height() / rows);
        const QSizeF most = fitted(share.boundedTo({150, 150}), aspect);
        const QSizeF pitch = aspect == 0 ? share : share.boundedTo({most.width() * 1.7, most.height() * 1.6});
        const double gap = std::min(pitch.width(), pitch.height()) * (aspect == 0 ? 0.03 : 0.07);
        const QPointF corner = room.center() - QPointF(pitch.width() * columns, pitch.height() * rows) / 2;
        for (BoxIndex i = 0; i < count; ++i) {
            const BoxIndex row = i / columns;
            place(first + i,
                  QRectF(corner + QPointF(pitch.width() * (i % columns), pitch.height() * row), pitch)
                      .adjusted(gap, gap, -gap, -gap));
        }
    }

    const MapTree &m_tree;
    std::vector<QRectF> &m_rects;
    std::tuple<BoxIndex, QSizeF, double> m_lastQuestion;
    int m_lastColumns = 1;
};

/// How many devices an outermost box stands for.
double weightOf(const MapTree &tree, BoxIndex index)
{
    const MapBox &box = tree.boxes[index];
    double weight = box.shape == Group ? 0 : 1;
    for (BoxIndex i = 0; box.shape == Group && i < box.childCount; ++i)
        weight += weightOf(tree, box.firstChild + i);
    return weight;
}

} // namespace

BoxIndex MapTree::rootOf(BoxIndex box) const
{
    return boxes[box].parent == noBox ? box : rootOf(boxes[box].parent);
}

double titleHeightOf(MapBox::Shape shape, const QRectF &rect)
{
    return shape == Group ? std::min({0.2 * rect.height(), 0.26 * rect.width(), 26.0})
                          : (shape == Chassis    ? 0.13
                                 : shape == Card ? 0.5
                                                 : 0.22)
            * rect.height();
}

MapGeometry arrangeMap(const MapTree &tree, const std::vector<double> &places)
{
    constexpr double gapWeight = 0.62;
    constexpr double widestDevice = 175;
    const QRectF &world = MapGeometry::world;
    std::vector<std::vector<BoxIndex>> tiers(static_cast<std::size_t>(tree.tierTitles.size()));
    for (BoxIndex root = 0; root < tree.rootCount; ++root)
        tiers.at(static_cast<std::size_t>(tree.boxes[root].tier)).push_back(root);
    std::vector<double> heights;
    for (const std::vector<BoxIndex> &roots : tiers) {
        double devices = 0;
        for (const BoxIndex root : roots)
            devices += weightOf(tree, root);
        heights.push_back(
            std::clamp(std::sqrt(devices) / (heights.empty() ? 6.5 : 8), 0.5, heights.empty() ? 2.3 : 1.15));
    }
    const double unit = std::min(world.height()
                                     / (std::accumulate(heights.begin(), heights.end(), 0.0)
                                        + gapWeight * (static_cast<double>(tiers.size()) - 1)),
                                 220.0);

    MapGeometry geometry{std::vector<QRectF>(tree.boxes.size())};
    Arranger arranger(tree, geometry.rects);
    double bottom = world.bottom();
    for (std::size_t tier = 0; tier < tiers.size(); ++tier) {
        std::vector<BoxIndex> &roots = tiers[tier];
        std::ranges::stable_sort(roots, {}, [&places](BoxIndex root) { return places[root]; });
        const double height = heights[tier] * unit;
        geometry.tierMiddles.push_back(bottom - height / 2);
        // A box that stands for more is wider, but not in proportion, or the small ones could not be read.
        const auto shareOf = [&tree](BoxIndex root) { return std::pow(weightOf(tree, root), 0.6); };
        const double total = std::transform_reduce(roots.begin(), roots.end(), 0.0, std::plus<>(), shareOf);
        double left = world.left();
        for (const BoxIndex root : roots) {
            const double slot = world.width() * shareOf(root) / total;
            const MapBox::Shape shape = tree.boxes[root].shape;
            const double width = std::min(slot - std::min(slot / 14, 14.0),
                                          widestDevice * weightOf(tree, root) + (shape == Group ? 20 : 0));
            QRectF rect({},
                        shape == Group ? QSizeF(width, height)
                                       : QSizeF(width, std::min(height, 1.3 * width / aspectOf(shape))));
            rect.moveCenter({left + slot / 2, geometry.tierMiddles.back()});
            arranger.place(root, rect);
            left += slot;
        }
        bottom -= height + gapWeight * unit;
    }
    return geometry;
}

} // namespace fabricscope
