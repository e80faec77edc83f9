#include "widgets/graphlayout.h"

#include "core/error.h"
#include "core/graphvizlock.h"

#include <QThreadPool>

#include <graphviz/gvc.h>

#include <map>
#include <set>

namespace fabricscope {

namespace {

constexpr double pointsPerRow = 72;

void setDefault(Agraph_t *graph, int kind, QByteArray name, QByteArray value)
{
    agattr(graph, kind, name.data(), value.data());
}

/// Vertices with the same neighbours can swap rows freely, so they are put back in their given order.
void keepTwinsInOrder(const Graph &graph, std::vector<double> &rows)
{
    std::vector<std::set<std::size_t>> neighbours(rows.size());
    for (const Graph::Edge &edge : graph.edges) {
        neighbours[edge.from].insert(edge.to);
        neighbours[edge.to].insert(edge.from);
    }
    std::map<std::pair<int, std::set<std::size_t>>, std::multiset<double>> rowsOfTwins;
    for (std::size_t i = 0; i < rows.size(); ++i)
        rowsOfTwins[{graph.vertices[i].column, neighbours[i]}].insert(rows[i]);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        std::multiset<double> &free = rowsOfTwins[{graph.vertices[i].column, neighbours[i]}];
        rows[i] = free.extract(free.begin()).value();
    }
}

} // namespace

QThreadPool *layoutWorker()
{
    static QThreadPool *const pool = [] {
        auto *created = new QThreadPool(QCoreApplication::instance());
        created->setMaxThreadCount(1);
        return created;
    }();
    return pool;
}

std::vector<double> layOutRows(const Graph &graph)
{
    if (graph.vertices.empty())
        return {};
    const std::scoped_lock lock(graphvizMutex());
    static const std::unique_ptr<GVC_t, decltype(&gvFreeContext)> context(gvContext(), gvFreeContext);
    const std::unique_ptr<Agraph_t, decltype(&agclose)> dot(agopen(QByteArray("g").data(), Agdirected, nullptr),
                                                            agclose);
    // Ranks run downwards here, so x is the row. Lines are drawn by the canvas.
    setDefault(dot.get(), AGRAPH, "splines", "none");
    setDefault(dot.get(), AGRAPH, "nodesep", "0.25");
    setDefault(dot.get(), AGNODE, "shape", "point");
    setDefault(dot.get(), AGNODE, "width", "0.75");
    setDefault(dot.get(), AGNODE, "label", "");
    setDefault(dot.get(), AGRAPH, "rank", "");

    std::map<int, std::pair<Agraph_t *, Agnode_t *>> ranks;
    std::vector<Agnode_t *> nodes;
    for (const Graph::Vertex &vertex : graph.vertices) {
        auto &[rank, previous] = ranks[vertex.column];
        if (!rank) {
            rank = agsubg(dot.get(), QByteArray::number(vertex.column).data(), 1);
            agset(rank, QByteArray("rank").data(), QByteArray("same").data());
        }
        nodes.push_back(agnode(rank, QByteArray::number(std::ssize(nodes)).data(), 1));
        // A name is easier to find in its given order, so only the first column is left to Graphviz to sort.
        if (Agnode_t *above = std::exchange(previous, nodes.back()); above && vertex.column > 0)
            agedge(rank, above, nodes.back(), nullptr, 1);
    }
    for (const Graph::Edge &edge : graph.edges) {
        if (graph.vertices[edge.from].column != graph.vertices[edge.to].column)
            agedge(dot.get(), nodes[edge.from], nodes[edge.to], nullptr, 1);
    }
    if (gvLayout(context.get(), dot.get(), "dot") != 0)
        refuse(Tr::tr("Graphviz could not lay out the drawing. Check that its dot plugin is installed."));
    std::vector<double> rows;
    rows.reserve(nodes.size());
    for (Agnode_t *node : nodes)
        rows.push_back(ND_coord(node).x / pointsPerRow);
    gvFreeLayout(context.get(), dot.get());
    keepTwinsInOrder(graph, rows);
    const double first = std::ranges::min(rows);
    for (double &row : rows)
        row -= first;
    return rows;
}

} // namespace fabricscope
