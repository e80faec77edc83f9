#pragma once

#include <QRectF>
#include <QStringList>

#include <functional>
#include <limits>
#include <span>
#include <vector>

// A map of nested boxes in tiers, joined by wires. Its shape is fixed, and only its look changes with time.
namespace fabricscope {

using BoxIndex = std::uint32_t;
constexpr BoxIndex noBox = std::numeric_limits<BoxIndex>::max();

struct MapBox
{
    enum class Shape : std::uint8_t { Group, Panel, Chassis, Card, Chip, Socket };

    Shape shape = Shape::Group;
    int tier = 0; // from the bottom
    BoxIndex parent = noBox;
    BoxIndex firstChild = 0;
    BoxIndex childCount = 0;
    BoxIndex partner = noBox; // of a chip, the card that it is wired to inside its chassis
};

struct MapTree
{
    struct Wire
    {
        BoxIndex a;
        BoxIndex b;
        std::size_t bundle = 0;
    };

    /// All the wires between two outermost boxes.
    struct Bundle
    {
        BoxIndex lower;
        BoxIndex upper;
        std::size_t wireCount = 0;
    };

    std::vector<MapBox> boxes; // the outermost first, and each one's children side by side
    BoxIndex rootCount = 0;
    std::vector<Wire> wires;
    std::vector<Bundle> bundles;
    QStringList tierTitles;
    QString cardBusTitle; // what joins a chip to its card
    QString chipBusTitle; // and the chips of a chassis to each other
    std::function<QString(BoxIndex)> labelOf;

    BoxIndex rootOf(BoxIndex box) const;
};

struct MapGeometry
{
    static constexpr QRectF world{0, 0, 1600, 800};

    std::vector<QRectF> rects;
    std::vector<double> tierMiddles;
};

/// `places` orders the outermost boxes within their tiers.
MapGeometry arrangeMap(const MapTree &tree, const std::vector<double> &places);
/// The strip at the top of a box that its children leave free for its label.
double titleHeightOf(MapBox::Shape shape, const QRectF &rect);

/// A colour by role. A box shows the highest of its children's, so a fault shows through any fold.
enum class Ink : std::uint8_t {
    Absent,
    Unknown,
    Calm,
    Kind1,
    Kind2,
    Kind3,
    Kind4,
    Kind5,
    Kind6,
    OtherKind,
    Level1,
    Level2,
    Level3,
    Level4
};

enum class Stroke : std::uint8_t { Hidden, Solid, Dashed, Dotted, DashDotted };

struct MapLook
{
    struct Line
    {
        Ink ink = Ink::Calm;
        Stroke stroke = Stroke::Solid;
    };

    struct LegendEntry
    {
        QString label;
        Ink ink = Ink::Calm;
        Stroke stroke = Stroke::Hidden; // for a swatch
    };

    std::vector<Ink> boxes;
    std::vector<Line> wires;
    std::vector<Line> bundles;
    std::vector<std::size_t> prominentWires; // drawn one by one at every zoom, the last on top
    std::vector<LegendEntry> legend;
};

} // namespace fabricscope
