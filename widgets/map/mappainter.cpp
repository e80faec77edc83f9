#include "widgets/map/mappainter.h"

#include "widgets/graphlayout.h"
#include "widgets/theme.h"

#include <QPainter>

#include <cmath>

namespace fabricscope {

namespace {

using enum MapBox::Shape;

QColor colourOf(Ink ink)
{
    const Theme &colours = theme();
    if (ink >= Ink::Level1) {
        const std::array levels{blend(colours.surface, colours.series[1], 0.3),
                                blend(colours.surface, colours.series[1], 0.62), colours.series[1], colours.alarm};
        return levels.at(static_cast<std::size_t>(ink) - static_cast<std::size_t>(Ink::Level1));
    }
    if (ink >= Ink::Kind1) {
        const std::array kinds{colours.series[0], colours.series[3], colours.series[2], QColor(0xd4639b),
                               QColor(0x35a7d4),  QColor(0x94a124),  colours.quiet};
        return kinds.at(static_cast<std::size_t>(ink) - static_cast<std::size_t>(Ink::Kind1));
    }
    return ink == Ink::Calm ? blend(colours.surface, colours.line, 0.5) : colours.line;
}

Qt::PenStyle styleOf(Stroke stroke)
{
    return std::array{Qt::NoPen, Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine}.at(
        static_cast<std::size_t>(stroke));
}

/// What was not collected is hollow, and what is not there is a dotted outline, so neither can pass for healthy.
void paintSwatch(QPainter &painter, const QRectF &rect, Ink ink, const QColor &fill)
{
    if (ink > Ink::Unknown) {
        painter.fillRect(rect, fill);
        return;
    }
    painter.setPen(QPen(theme().line, 0, ink == Ink::Absent ? Qt::DotLine : Qt::SolidLine));
    painter.setBrush(theme().surface);
    painter.drawRect(rect.adjusted(0, 0, -1, -1));
}

class MapPainter
{
public:
    MapPainter(QPainter &painter, const MapShape &shape, const MapLook &look, const MapViewport &viewport)
        : m_painter(painter)
        , m_tree(*shape.tree)
        , m_geometry(shape.geometry)
        , m_look(look)
        , m_viewport(viewport)
        , m_fontSize(QFontInfo(scaledFont(0.95)).pixelSize())
    {
        for (std::size_t ink = 0; ink < m_colours.size(); ++ink)
            m_colours.at(ink) = colourOf(static_cast<Ink>(ink));
    }

    void paint(BoxIndex selected)
    {
        for (BoxIndex root = 0; root < m_tree.rootCount; ++root)
            collect(root);
        for (const auto &[box, rect] : m_groups)
            paintGroup(box, rect);
        m_painter.setRenderHint(QPainter::Antialiasing);
        paintOrdinaryWires();
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        for (const auto &[box, rect] : m_devices)
            paintDevice(box, rect);
        m_painter.setRenderHint(QPainter::Antialiasing);
        if (selected != noBox)
            paintSelection(selected);
        for (const std::size_t wire : m_look.prominentWires)
            paintWire(wire, inkOf(m_look.wires[wire].ink), m_look.prominentWires.size() > 12 ? 1 : 2, true);
        for (const Label &label : m_labels)
            paintLabel(label);
    }

private:
    struct Label
    {
        BoxIndex box;
        QRectF room;
        QColor colour;
        QString text; // if not the box's own
    };

    const QColor &inkOf(Ink ink) const { return m_colours.at(static_cast<std::size_t>(ink)); }
    QRectF rectOf(BoxIndex box) const { return m_viewport.fromWorld.mapRect(m_geometry.rects[box]); }

    void collect(BoxIndex index)
    {
        const QRectF rect = rectOf(index);
        if (!rect.intersects(m_viewport.rect))
            return;
        const MapBox &box = m_tree.boxes[index];
        (box.shape == Group ? m_groups : m_devices).emplace_back(index, rect);
        for (BoxIndex i = 0, count = isOpen(box, rect) ? box.childCount : 0; i < count; ++i)
            collect(box.firstChild + i);
    }

    /// The box itself if it shows, else the one that it is folded into.
    BoxIndex shownFor(BoxIndex box) const
    {
        const BoxIndex parent = m_tree.boxes[box].parent;
        const BoxIndex outer = parent == noBox ? noBox : shownFor(parent);
        return outer != parent || (parent != noBox && !isOpen(m_tree.boxes[parent], rectOf(parent))) ? outer : box;
    }

    void paintGroup(BoxIndex index, const QRectF &rect)
    {
        const Theme &colours = theme();
        const Ink ink = m_look.boxes[index];
        const bool isOutermost = m_tree.boxes[index].parent == noBox;
        const QRectF shown = rect.intersected(m_viewport.rect.adjusted(-4, -4, 4, 4));
        if (!isOpen(m_tree.boxes[index], rect)) {
            paintSwatch(m_painter, rect, ink, inkOf(ink));
            return;
        }
        m_painter.fillRect(shown, isOutermost ? colours.window : colours.surface);
        if (isOutermost || ink == Ink::Level4) {
            m_painter.setPen(QPen(ink == Ink::Level4 ? colours.alarm : colours.border, 0));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRect(shown);
        }
        addTitle(index, rect, colours.quiet);
    }

    void addTitle(BoxIndex index, const QRectF &rect, const QColor &colour)
    {
        const QRectF &world = m_geometry.rects[index];
        m_labels.push_back(
            {index,
             {rect.topLeft(),
              QSizeF(rect.width(), titleHeightOf(m_tree.boxes[index].shape, world) * rect.height() / world.height())},
             colour});
    }

    void paintDevice(BoxIndex index, const QRectF &exact)
    {
        const MapBox &box = m_tree.boxes[index];
        const Ink ink = m_look.boxes[index];
        const Theme &colours = theme();
        // Whole pixels keep the gaps between small cells even.
        const QRectF rect(std::round(exact.left()), std::round(exact.top()), std::max(std::floor(exact.width()), 1.0),
                          std::max(std::floor(exact.height()), 1.0));
        if (!isOpen(box, exact)) {
            paintSwatch(m_painter, rect, ink, inkOf(ink));
            if (rect.height() >= 8)
                m_labels.push_back({index, rect, ink > Ink::Calm ? readableOn(inkOf(ink)) : colours.text});
            return;
        }
        m_painter.setPen(
            QPen(ink > Ink::Calm ? inkOf(ink) : colours.line, 0, ink == Ink::Absent ? Qt::DotLine : Qt::SolidLine));
        m_painter.setBrush(box.shape == Card ? colours.window : colours.surface);
        m_painter.drawRect(rect.intersected(m_viewport.rect.adjusted(-4, -4, 4, 4)));
        addTitle(index, exact, colours.text);
        if (box.shape == Chassis)
            paintBuses(index, exact);
    }

    /// Each chip is wired up to its card, which is inferred and so dashed, and down to the bar that joins all chips.
    void paintBuses(BoxIndex index, const QRectF &chassis)
    {
        const MapBox &box = m_tree.boxes[index];
        std::vector<QRectF> chips;
        m_painter.setPen(QPen(theme().line, 0, Qt::DashLine));
        for (BoxIndex child = box.firstChild; child < box.firstChild + box.childCount; ++child) {
            if (m_tree.boxes[child].shape != Chip)
                continue;
            chips.push_back(rectOf(child));
            if (const BoxIndex card = m_tree.boxes[child].partner; card != noBox)
                m_painter.drawLine(QPointF(chips.back().center().x(), chips.back().top()),
                                   QPointF(rectOf(card).center().x(), rectOf(card).bottom()));
        }
        if (chips.size() < 2)
            return;
        const double unit = chassis.height() / 20;
        const QRectF bar(chips.front().left(), chips.front().bottom() + unit,
                         chips.back().right() - chips.front().left(), 2 * unit);
        for (const QRectF &chip : chips)
            m_painter.fillRect(QRectF(chip.center().x(), chip.bottom(), 1, unit), theme().line);
        m_painter.fillRect(bar, theme().hover);
        m_labels.push_back({index, bar, theme().quiet, m_tree.chipBusTitle});
        m_labels.push_back({index,
                            {chips.front().center().x(), chips.front().top() - 2.6 * unit,
                             chips[1].left() - chips.front().left(), 1.7 * unit},
                            theme().quiet,
                            m_tree.cardBusTitle});
    }

    void paintWire(std::size_t index, const QColor &colour, double width, bool hasDots)
    {
        const MapTree::Wire &wire = m_tree.wires[index];
        const std::array ends{rectOf(shownFor(wire.a)), rectOf(shownFor(wire.b))};
        // A wire ends on a socket's middle, and on anything larger at the edge that faces the other end.
        const auto pointOn = [](const QRectF &own, const QRectF &other) {
            return own.width() < 40
                ? own.center()
                : QPointF(own.center().x(), other.center().y() < own.center().y() ? own.top() : own.bottom());
        };
        const QLineF line(pointOn(ends[0], ends[1]), pointOn(ends[1], ends[0]));
        m_painter.setPen(QPen(colour, width, styleOf(m_look.wires[index].stroke)));
        m_painter.drawLine(line);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        for (const QPointF &end : hasDots ? std::vector{line.p1(), line.p2()} : std::vector<QPointF>())
            m_painter.drawEllipse(end, width + 1, width + 1);
    }

    /// One by one where there are few; otherwise as bundles between the outermost boxes.
    void paintOrdinaryWires()
    {
        constexpr std::size_t mostWires = 420;
        const auto sockets = static_cast<std::size_t>(std::ranges::count(
            m_devices, Socket, [this](const auto &device) { return m_tree.boxes[device.first].shape; }));
        const bool areAllOpen = std::ranges::none_of(m_devices, [this](const auto &device) {
            return m_tree.boxes[device.first].shape == Panel && !isOpen(m_tree.boxes[device.first], device.second);
        });
        if (m_tree.wires.size() <= mostWires || (areAllOpen && sockets > 0 && sockets <= mostWires)) {
            std::vector<bool> isShown(m_tree.boxes.size(), m_tree.wires.size() <= mostWires);
            for (const auto &[box, rect] : m_devices)
                isShown[box] = true;
            for (std::size_t i = 0; i < m_tree.wires.size(); ++i) {
                if ((isShown[m_tree.wires[i].a] || isShown[m_tree.wires[i].b])
                    && m_look.wires[i].stroke != Stroke::Hidden)
                    paintWire(i, inkOf(m_look.wires[i].ink), 1, false);
            }
            return;
        }
        for (std::size_t i = 0; i < m_tree.bundles.size(); ++i) {
            const auto &[lower, upper, count] = m_tree.bundles[i];
            const QRectF from = rectOf(lower);
            const QRectF to = rectOf(upper);
            // A bundle leaves the wider box from the part nearest to the middle of the other.
            const auto xOn = [](const QRectF &own, const QRectF &other) {
                const double reach = std::max(own.width() - other.width(), 0.0) / 2;
                return std::clamp(other.center().x(), own.center().x() - reach, own.center().x() + reach);
            };
            const bool isSideways = m_tree.boxes[lower].tier == m_tree.boxes[upper].tier;
            const QLineF line(xOn(from, to), from.top(), xOn(to, from), isSideways ? to.top() : to.bottom());
            // What is drawn on its own need not colour its whole bundle.
            const Ink ink = m_look.bundles[i].ink >= Ink::Level1 && !m_look.prominentWires.empty()
                ? Ink::Calm
                : m_look.bundles[i].ink;
            m_painter.setPen(
                QPen(inkOf(ink),
                     m_tree.bundles.size() > 80 ? 1 : std::min(1 + std::log2(static_cast<double>(count)) / 2, 6.0),
                     styleOf(m_look.bundles[i].stroke), Qt::FlatCap));
            m_painter.drawLine(line);
        }
    }

    void paintSelection(BoxIndex selected)
    {
        const auto isWithin = [&](BoxIndex box) {
            for (int depth = 0; box != noBox && box != selected && depth < 2; ++depth)
                box = m_tree.boxes[box].parent;
            return box == selected;
        };
        const BoxIndex partner = m_tree.boxes[selected].partner;
        for (std::size_t i = 0; i < m_tree.wires.size() && m_tree.boxes[selected].shape != Group; ++i) {
            const MapTree::Wire &wire = m_tree.wires[i];
            if (isWithin(wire.a) || isWithin(wire.b) || m_tree.boxes[wire.a].parent == partner
                || m_tree.boxes[wire.b].parent == partner)
                paintWire(i, theme().accent, 1, true);
        }
        m_painter.setPen(QPen(theme().accent, 2));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(
            rectOf(shownFor(selected)).adjusted(-2, -2, 2, 2).intersected(m_viewport.rect.adjusted(-9, -9, 9, 9)), 3,
            3);
    }

    /// "su02" of "leaf-su02-r0" among the leaves of one rail: it drops the words that the first and last also have.
    QString distinctPartOf(const QString &name, const MapBox &parent) const
    {
        const QStringList first = m_tree.labelOf(parent.firstChild).split('-');
        const QStringList last = m_tree.labelOf(parent.firstChild + parent.childCount - 1).split('-');
        QStringList words = name.split('-');
        for (qsizetype i = words.size(); i-- > 0;) {
            if (words.size() > 1 && words[i] == first.value(i) && words[i] == last.value(i))
                words.removeAt(i);
        }
        return words.join('-');
    }

    void paintLabel(const Label &label)
    {
        constexpr int smallest = 8;
        const QRectF room = label.room.intersected(m_viewport.rect);
        int size = std::min(m_fontSize, static_cast<int>(label.room.height() * 0.85));
        if (size < smallest || room.width() < 12)
            return;
        QString text = label.text.isEmpty() ? m_tree.labelOf(label.box) : label.text;
        const auto sizeToFit = [&] {
            return static_cast<int>((room.width() - 5)
                                    / (0.6 * static_cast<double>(std::max<qsizetype>(text.size(), 2))));
        };
        if (const MapBox &box = m_tree.boxes[label.box];
            sizeToFit() <= smallest && box.shape != Group && box.parent != noBox && label.text.isEmpty())
            text = distinctPartOf(text, m_tree.boxes[box.parent]);
        if (const auto fitting = static_cast<qsizetype>((room.width() - 5) / (0.6 * (smallest + 1)));
            sizeToFit() < smallest && fitting >= 5 && m_tree.boxes[label.box].shape != Group)
            text = "…" + text.last(fitting - 1);
        size = std::min(size, sizeToFit());

        if (size < smallest && m_tree.boxes[label.box].shape != Group)
            return;
        QFont font = m_painter.font();
        font.setPixelSize(std::max(size, smallest + 1));
        m_painter.setFont(font);
        m_painter.setPen(label.colour);
        m_painter.drawText(
            QRectF(room.left(), label.room.top(), room.width(), label.room.height()),
            Qt::AlignCenter | Qt::TextDontClip,
            size < smallest ? m_painter.fontMetrics().elidedText(text, Qt::ElideMiddle, static_cast<int>(room.width()))
                            : text);
    }

    QPainter &m_painter;
    const MapTree &m_tree;
    const MapGeometry &m_geometry;
    const MapLook &m_look;
    const MapViewport &m_viewport;
    int m_fontSize;
    std::array<QColor, static_cast<std::size_t>(Ink::Level4) + 1> m_colours;
    std::vector<std::pair<BoxIndex, QRectF>> m_groups;
    std::vector<std::pair<BoxIndex, QRectF>> m_devices;
    std::vector<Label> m_labels;
};

} // namespace

MapShape layOutMap(std::shared_ptr<const MapTree> tree)
{
    // Names are easiest to find in order, so Graphviz sorts only the hosts, for the fewest crossings.
    Graph graph;
    for (BoxIndex root = 0; root < tree->rootCount; ++root)
        graph.vertices.push_back({tree->boxes[root].tier});
    for (const MapTree::Bundle &bundle : tree->bundles)
        graph.edges.push_back({bundle.lower, bundle.upper});
    MapGeometry geometry = arrangeMap(*tree, layOutRows(graph));
    return {std::move(tree), std::move(geometry)};
}

bool isOpen(const MapBox &box, const QRectF &onScreen)
{
    const double cell = std::sqrt(onScreen.width() * onScreen.height() / std::max<double>(box.childCount, 1));
    return box.childCount > 0
        && (box.shape == Group         ? cell >= 3.5
                : box.shape == Chassis ? onScreen.width() >= 130
                : box.shape == Card    ? onScreen.width() >= 60
                                       : cell >= 8.5 && onScreen.height() >= 40);
}

void paintMap(QPainter &painter, const MapShape &shape, const MapLook &look, const MapViewport &viewport,
              BoxIndex selected)
{
    painter.save();
    painter.setClipRect(viewport.rect);
    MapPainter(painter, shape, look, viewport).paint(selected);
    painter.restore();
}

void paintLegend(QPainter &painter, const MapLook &look, const QRectF &rect)
{
    painter.setFont(scaledFont(0.88));
    double x = rect.left();
    for (const auto &[label, ink, stroke] : look.legend) {
        const double width = stroke == Stroke::Hidden ? 11 : 24;
        if (stroke == Stroke::Hidden) {
            paintSwatch(painter, {std::round(x), std::round(rect.center().y() - 5), width, width}, ink, colourOf(ink));
        } else {
            painter.setPen(QPen(theme().quiet, 1.5, styleOf(stroke)));
            painter.drawLine(QLineF(x, rect.center().y(), x + width, rect.center().y()));
        }
        painter.setPen(theme().quiet);
        painter.drawText(QRectF(x + width + 5, rect.top(), rect.width(), rect.height()), Qt::AlignVCenter, label);
        x += width + painter.fontMetrics().horizontalAdvance(label) + 21;
    }
}

} // namespace fabricscope
