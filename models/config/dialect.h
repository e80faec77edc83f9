#pragma once

#include <QString>

#include <string_view>

namespace fabricscope::config {

/// Cases store idOf(). The order groups them: the indented ones, and from Junos on the word trees.
enum class Dialect {
    Lines, // not understood, and compared line by line
    CiscoStyle,
    Eos,
    Nxos,
    Frr,
    Onyx,
    Ifupdown,
    Junos,
    Nvue,
    Sonic,
    Sysctl,
    Mlxconfig,
    NcclConf,
    OpensmConf,
};

Dialect dialectOf(std::string_view text);
/// The one in which two texts can be compared.
Dialect commonDialect(Dialect a, Dialect b);
/// A device has one file of each of these. Dialects that a fragment cannot tell apart are the same file.
Dialect fileKindOf(Dialect dialect);

/// Each word is a level of the tree, so that the ways to write one setting give the same tree.
inline bool isWordTree(Dialect dialect)
{
    return dialect >= Dialect::Junos;
}

/// "eos"
std::string_view idOf(Dialect dialect);
Dialect dialectNamed(std::string_view id);
/// "Arista EOS"
QString titleOf(Dialect dialect);

} // namespace fabricscope::config
