#include "config/dialect.h"

#include "core/patterns.h"
#include "core/text.h"
#include "core/tr.h"

#include <array>

namespace fabricscope::config {

namespace {

struct Sign
{
    Dialect dialect;
    Pattern pattern;
};

Dialect bySigns(std::string_view text)
{
    // Surest first.
    static const std::array<Sign, 14> signs{{
        {Dialect::Sonic, Pattern(R"((?m)^\s*\{\s*"[A-Z][A-Z0-9_]{2,}(?:\|[^"]*)?"\s*:\s*\{)")},
        {Dialect::Nvue, Pattern(R"((?m)^(?:- (?:header|set|unset):\s*$|\s*(?:sudo )?nv (?:un)?set \w))")},
        {Dialect::Junos,
         Pattern(
             R"((?m)^(?:## Last c|(?:set )?(?:groups|system|chassis|interfaces|protocols|vlans|firewall|snmp|security|class-of-service|routing-instances|[a-z]+-options) \{\s*$|set (?:version|groups|system|chassis|interfaces|protocols|vlans|firewall|snmp|security|class-of-service|routing-instances|[a-z]+-options) \S))")},
        {Dialect::Onyx,
         Pattern(
             R"((?m)^(?:## (?:Running|Active saved|Saved) database|no cli default prefix-modes|\s*interface (?:ethernet|ib) \d+/\d+\S* \w))")},
        {Dialect::Frr,
         Pattern(
             R"((?m)^(?:frr (?:version|defaults) |service integrated-vtysh|interface swp\d| neighbor \S+ interface ))")},
        {Dialect::Eos,
         Pattern(
             R"((?m)^(?:! device: .*EOS|!RANCID-CONTENT-TYPE: arista|transceiver qsfp default-mode|service routing protocols model|management api ))")},
        {Dialect::Nxos,
         Pattern(R"((?m)^(?:!Command: show|version \d\S+ Bios|feature [a-z]|vdc \S+ id|vrf context |boot nxos))")},
        {Dialect::Mlxconfig, Pattern(R"((?m)^Configurations:\s+(?:Default|Next Boot|Current))")},
        {Dialect::Ifupdown, Pattern(R"((?m)^iface \S+)")},
        {Dialect::CiscoStyle,
         Pattern(
             R"((?m)^ ?(?:hostname \S+\s*$|interface [A-Za-z][\w-]*[\d/.]*\s*$|router (?:bgp|ospf|isis)\b|(?:ip|ipv6|mac) (?:access-list|prefix-list|route) \S|access-list \S+ (?:seq|permit|deny)|route-map \S+ (?:permit|deny)|vlan \d+\s*$|(?:policy|class)-map \S|ntp server \S|snmp-server \w|username \S+ \w))")},
        {Dialect::OpensmConf,
         Pattern(R"((?m)^(?:routing_engine|sm_priority|sweep_interval|subnet_prefix|qos_max_vls) )")},
        {Dialect::Sysctl, Pattern(R"((?m)^-?(?:net|kernel|vm|fs|abi|dev|debug)[./][\w./-]+\s*=)")},
        {Dialect::NcclConf, Pattern(R"((?m)^(?:export )?NCCL_\w+\s*=)")},
        {Dialect::Nvue, Pattern(R"((?m)^(?:set:\s*\n +|interface:\s*\n +(?:swp|lo|eth|bond)))")},
    }};
    const auto *sign = std::ranges::find_if(signs, [text](const Sign &each) { return each.pattern.isIn(text); });
    return sign == signs.end() ? Dialect::Lines : sign->dialect;
}

/// A fragment without its vendor's heading shows its origin only in its habits.
Dialect byHabits(std::string_view text)
{
    if (containsText(text, "\n exit-address-family") || containsText(text, "\n bgp router-id"))
        return containsText(text, "GigabitEthernet") ? Dialect::CiscoStyle : Dialect::Frr;
    return containsText(text, "\nfeature ")                                       ? Dialect::Nxos
        : containsText(text, "\n   ") && containsText(text, "interface Ethernet") ? Dialect::Eos
                                                                                  : Dialect::CiscoStyle;
}

bool isIndented(Dialect dialect)
{
    return dialect >= Dialect::CiscoStyle && dialect <= Dialect::Frr;
}

} // namespace

Dialect dialectOf(std::string_view text)
{
    // Most files say what they are at once, and a fleet has thousands.
    constexpr std::size_t glance = 400;
    constexpr std::size_t look = 1U << 16U;
    Dialect dialect = bySigns(text.substr(0, text.rfind('\n', glance)));
    if (dialect == Dialect::Lines || dialect == Dialect::Ifupdown)
        dialect = bySigns(text.substr(0, look));
    return dialect == Dialect::CiscoStyle ? byHabits(text) : dialect;
}

Dialect commonDialect(Dialect a, Dialect b)
{
    return a == b ? a : isIndented(a) && isIndented(b) ? std::max(a, b) : Dialect::Lines;
}

Dialect fileKindOf(Dialect dialect)
{
    return isIndented(dialect) ? Dialect::CiscoStyle : dialect;
}

std::string_view idOf(Dialect dialect)
{
    constexpr std::array ids{"lines", "cisco-style", "eos",   "nxos",   "frr",       "onyx",      "ifupdown",
                             "junos", "nvue",        "sonic", "sysctl", "mlxconfig", "nccl-conf", "opensm-conf"};
    return ids.at(static_cast<std::size_t>(dialect));
}

Dialect dialectNamed(std::string_view id)
{
    auto dialect = Dialect::OpensmConf;
    while (dialect != Dialect::Lines && idOf(dialect) != id)
        dialect = Dialect(static_cast<int>(dialect) - 1);
    return dialect;
}

QString titleOf(Dialect dialect)
{
    return QStringList{Tr::tr("Plain text"),
                       Tr::tr("Cisco style"),
                       "Arista EOS",
                       "NX-OS",
                       "FRR",
                       "Onyx",
                       "/etc/network/interfaces",
                       "Junos",
                       "NVUE",
                       "SONiC",
                       "sysctl",
                       "mlxconfig",
                       "nccl.conf",
                       "opensm.conf"}
        .value(static_cast<int>(dialect));
}

} // namespace fabricscope::config
