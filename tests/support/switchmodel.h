#pragma once

#include <QByteArray>

#include <map>
#include <random>
#include <set>
#include <vector>

namespace fabricscope::test {

enum class Syntax { Eos, Frr, JunosBraces, JunosSet, NvueYaml, NvueSet, Sonic };

/// A switch's settings, which can be written in any syntax and in any harmless order.
struct SwitchModel
{
    struct Port
    {
        int mtu = 0; // none if zero
        QByteArray description;
    };

    QByteArray name = "leaf1";
    std::map<int, Port> ports;
    std::map<int, int> neighbours; // their AS numbers, by the end of their address
    std::set<int> timeServers;
    std::vector<int> filter; // networks, in the order in which they are tried

    static SwitchModel random(std::mt19937 &random, int portCount = 6);
    /// Makes one change, and gives a text that shows in it. Only Junos and the command dialects have the filter.
    QByteArray edit(std::mt19937 &random, Syntax syntax);
    QByteArray text(Syntax syntax, std::mt19937 &random, bool isShuffled = true) const;
};

} // namespace fabricscope::test
