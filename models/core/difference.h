#pragma once

#include <QString>

#include <optional>

namespace fabricscope {

/// A line of two texts side by side.
struct DiffRow
{
    enum class Kind {
        Same,
        Muted, // differs, in a way that was set aside
        Added,
        Removed,
        Changed,
        Moved,
    };

    Kind kind = Kind::Same;
    int depth = 0;
    std::optional<QString> before;
    std::optional<QString> after;

    bool isChange() const { return kind > Kind::Muted; }
};

} // namespace fabricscope
