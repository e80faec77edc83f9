#pragma once

#include <QStringList>

#include <vector>

class QThreadPool;

namespace fabricscope {

/// Boxes in columns, joined by lines.
struct Graph
{
    struct Vertex
    {
        int column = 0;
        QString label;
        QString tip;
        QString key; // what picking it selects
        bool isLit = false;
    };

    struct Edge
    {
        std::size_t from = 0;
        std::size_t to = 0;
        QString tip;
        QString key;
        double weight = 0;
        bool isDashed = false;
        bool isLit = false;
        QString alarm; // written on it
    };

    QStringList columnTitles;
    std::vector<Vertex> vertices;
    std::vector<Edge> edges;
};

/// Graphviz is not thread-safe, so every layout runs on this pool's one thread.
QThreadPool *layoutWorker();

/// Each vertex's row, from zero. Rows in one column are at least 1 apart. Throws Failure.
std::vector<double> layOutRows(const Graph &graph);

} // namespace fabricscope
