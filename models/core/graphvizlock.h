#pragma once

#include <mutex>

namespace fabricscope {

/// Graphviz keeps its state in globals, so reading a graph must not overlap with laying out another.
inline std::mutex &graphvizMutex()
{
    static std::mutex mutex;
    return mutex;
}

} // namespace fabricscope
