#include "config/roce.h"

#include "config/grammar.h"
#include "config/wording.h"
#include "core/containers.h"
#include "core/patterns.h"
#include "core/text.h"
#include "core/tr.h"

namespace fabricscope::config {

namespace {

using enum RoceSetting;

struct Reader
{
    const Tree &tree;
    RoceSettings &settings;

    std::string &operator[](RoceSetting setting) const { return settings.at(static_cast<std::size_t>(setting)); }

    void set(RoceSetting setting, std::string_view value) const
    {
        if (!value.empty())
            (*this)[setting] = value;
    }

    /// All under a statement, in a fixed order.
    std::string contentOf(StatementId id) const
    {
        std::vector<std::string> lines;
        for (const StatementId child : tree.childrenOf(id))
            lines.push_back(std::string(tree[child].text) + (tree[child].isLeaf() ? "" : ' ' + contentOf(child)));
        return listed(lines, ", ");
    }

    /// The first groups of the children that match.
    std::string matching(StatementId parent, const Pattern &pattern) const
    {
        std::vector<std::string> values;
        for (const StatementId leaf : parent ? leavesOf(tree, parent) : std::vector<StatementId>()) {
            const std::string text = fullTextOf(tree, leaf);
            if (const auto found = pattern.find(text))
                values.emplace_back((*found)[1]);
        }
        return listed(values, ",");
    }

    static std::string listed(std::vector<std::string> values, const char *separator)
    {
        sortUnique(values);
        std::string text;
        for (const std::string &value : values)
            text.append(text.empty() ? "" : separator).append(value);
        return text;
    }
};

void readSonicPort(const Reader &read, StatementId port)
{
    const Tree &tree = read.tree;
    const std::string name(tree[port].text);
    const auto entry
        = [&](std::string_view table, std::string_view key) { return tree.find(Tree::root, {table, key}); };
    const StatementId qos = entry("PORT_QOS_MAP", name);
    read[Mtu] = tree.valueAt(port, {"mtu"});
    read[Speed] = tree.valueAt(port, {"speed"});
    read[Fec] = tree.valueAt(port, {"fec"});
    read[Pfc] = "none";
    read.set(Pfc, tree.valueAt(qos, {"pfc_enable"}));
    read[Watchdog] = entry("PFC_WD", name) ? "on" : "off";
    for (const auto &[field, table] :
         {std::pair("dscp_to_tc_map", "DSCP_TO_TC_MAP"), std::pair("tc_to_queue_map", "TC_TO_QUEUE_MAP")}) {
        const std::string_view map = tree.valueAt(qos, {field});
        if (const StatementId id
            = entry(table, map.empty() ? tree.valueAt(entry("PORT_QOS_MAP", "global"), {field}) : map))
            read[QosMap] += std::string(field) + ' ' + read.contentOf(id) + ", ";
    }
    read[Ecn] = "off";
    for (const char *queue : {"|3-4", "|3"})
        read.set(Ecn,
                 read.contentOf(entry("WRED_PROFILE", tree.valueAt(entry("QUEUE", name + queue), {"wred_profile"}))));
}

const Pattern &nvuePriority()
{
    static const Pattern pattern(R"(switch-priority (\d))");
    return pattern;
}

void readNvueSwitch(const Reader &read)
{
    const StatementId qos = read.tree.find(Tree::root, "qos");
    const StatementId roce = read.tree.find(qos, "roce");
    const bool isOn
        = roce && read.tree.valueAt(roce, {"enable"}) != "off" && read.tree.valueAt(roce, {"state"}) != "disabled";
    const std::string_view mode = read.tree.valueAt(roce, {"mode"});
    read[Mtu] = "9216";
    read[Watchdog] = "off";
    // Modes other than these two are not known here, and so are not checked.
    read[Pfc] = !isOn || mode == "lossy" ? "none" : mode.empty() || mode == "lossless" ? "3" : "";
    read[Ecn] = read[QosMap] = isOn ? "RoCE preset" : "default";
    read.set(Ecn, read.contentOf(read.tree.find(qos, {"congestion-control", "default-global"})));
    read.set(QosMap, read.contentOf(read.tree.find(qos, {"mapping", "default-global"})));
    read.set(Pfc, read.matching(read.tree.find(qos, {"pfc", "default-global"}), nvuePriority()));
}

void readNvuePort(const Reader &read, StatementId port)
{
    const Tree &tree = read.tree;
    const auto profile = [&](std::string_view feature) {
        return tree.find(Tree::root, {"qos", feature, tree.valueAt(port, {"qos", feature, "profile"})});
    };
    read.set(Mtu, tree.valueAt(port, {"link", "mtu"}));
    read.set(Speed, tree.valueAt(port, {"link", "speed"}));
    read.set(Fec, tree.valueAt(port, {"link", "fec"}));
    read.set(Pfc, read.matching(profile("pfc"), nvuePriority()));
    read.set(Ecn, read.contentOf(profile("congestion-control")));
    read.set(QosMap, read.contentOf(profile("mapping")));
    read.set(Watchdog, tree.valueAt(port, {"qos", "pfc-watchdog", "state"}).starts_with("enable") ? "on" : "");
}

void readJunosPort(const Reader &read, StatementId port)
{
    const Tree &tree = read.tree;
    // Junos counts the Ethernet header.
    if (const auto mtu = toInteger<int>(tree.valueAt(port, {"mtu"})))
        read[Mtu] = std::to_string(*mtu - 14);
    read[Speed] = tree.valueAt(port, {"speed"});
    for (const char *options : {"ether-options", "gigether-options"})
        read.set(Fec, tree.valueAt(port, {options, "fec"}));
    const StatementId service = tree.find(Tree::root, "class-of-service");
    const StatementId profile
        = tree.find(service,
                    {"congestion-notification-profile",
                     tree.valueAt(service, {"interfaces", tree[port].text, "congestion-notification-profile"})});
    std::vector<std::string> priorities;
    for (const StatementId point : tree.childrenOf(tree.find(profile, {"input", "ieee-802.1", "code-point"}))) {
        if (const auto priority = toInteger<int>(tree[point].text, 2); priority && tree.find(point, "pfc"))
            priorities.push_back(std::to_string(*priority));
    }
    read[Pfc] = Reader::listed(priorities, ",");
}

void readCommandSwitch(const Reader &read)
{
    static const Pattern lossless(R"(pause (?:\S+ )*?pfc-cos (\d)|^dcb priority-flow-control priority (\d) enable)");
    static const Pattern map(R"(^qos map (.*))");
    static const Pattern preset(R"(^roce(?: (lossy|lossless))?$)");
    std::vector<std::string> priorities;
    for (const StatementId id : read.tree.ids()) {
        const std::string_view text = read.tree[id].text;
        if (const auto found
            = text.starts_with("pause") || text.starts_with("dcb") ? lossless.find(text) : std::nullopt)
            priorities.push_back(std::string((*found)[1]).append((*found)[2]));
        if (const auto found = text.starts_with("qos") ? map.find(text) : std::nullopt)
            read[QosMap].append((*found)[1]).append(", ");
        if (const auto found = text.starts_with("roce") ? preset.find(text) : std::nullopt) {
            priorities.emplace_back((*found)[1] == "lossy" ? "none" : "3");
            read[Ecn] = read[QosMap] = "RoCE preset";
        }
    }
    read[Pfc] = Reader::listed(priorities, ",");
}

void readCommandPort(const Reader &read, StatementId port)
{
    static const Pattern mtu(R"( \S+ mtu (\d+))");
    static const Pattern speed(R"( (?:link-)?speed (?:forced )?(\d\w*))");
    static const Pattern fec(R"( (?:(?:link-)?fec|error-correction encoding) (\S+))");
    static const Pattern priority(R"([^o] priority-flow-control priority (\d) no-drop)");
    static const Pattern isOn(R"([^o] priority-flow-control (?:mode )?(on))");
    static const Pattern watchdog(R"([^o] priority-flow-control (?:pause watchdog|watch-dog-interval on))");
    static const Pattern ecn(R"((tx-queue \d+ random-detect ecn .*))");
    static const Pattern profileName(R"( service-profile (\S+))");
    const StatementId profile = read.tree.find(Tree::root, "qos profile " + read.matching(port, profileName));
    const auto either = [&](const Pattern &pattern) {
        return read.matching(port, pattern).empty() ? read.matching(profile, pattern) : read.matching(port, pattern);
    };
    read[Mtu] = either(mtu);
    read[Speed] = either(speed);
    read[Fec] = either(fec);
    read.set(Ecn, either(ecn));
    read.set(Pfc, either(priority));
    if (const Dialect dialect = read.tree.dialect(); dialect <= Dialect::Nxos) {
        read.set(Pfc, either(isOn).empty() ? "none" : "");
        read[Watchdog]
            = std::ranges::any_of(read.tree.childrenOf(port),
                                  [&](StatementId id) { return watchdog.isIn("x " + std::string(read.tree[id].text)); })
            ? "on"
            : "off";
    }
}

/// So that each vendor's word for one speed or FEC mode is the same.
void normalise(const Reader &read)
{
    static const Pattern speed(R"((?i)^(\d+)(g?))");
    const std::string &stated = read[Speed];
    const auto found = speed.find(stated);
    read[Speed] = !found ? ""
        : (*found)[2].empty() && (*found)[1].ends_with("000")
        ? std::string((*found)[1].substr(0, (*found)[1].size() - 3)) + 'G'
        : std::string((*found)[1]) + ((*found)[2].empty() ? "M" : "G");
    const std::string fec = lowered(read[Fec]);
    read[Fec] = fec.starts_with("rs") || isAmong(fec, " reed-solomon fec91 fec108 fec119 ") ? "RS"
        : isAmong(fec, " fc fc-fec baser fire-code fec74 ")                                 ? "BASE-R"
        : isAmong(fec, " none off no-fec ")                                                 ? "off"
                                                                                            : "";
}

} // namespace

QString titleOf(RoceSetting setting)
{
    return QStringList{Tr::tr("PFC priorities"),
                       "MTU",
                       Tr::tr("DSCP and queue maps"),
                       Tr::tr("ECN and WRED"),
                       Tr::tr("PFC watchdog"),
                       "FEC",
                       Tr::tr("Speed")}
        .at(static_cast<int>(setting));
}

Topic topicOf(RoceSetting setting)
{
    return std::array{Topic::Pfc, Topic::Mtu, Topic::QosMap, Topic::Ecn, Topic::Watchdog, Topic::Link, Topic::Link}.at(
        static_cast<std::size_t>(setting));
}

bool isPortable(RoceSetting setting)
{
    return setting != QosMap && setting != Ecn;
}

RoceConfig::RoceConfig(const Tree &tree)
{
    const Dialect dialect = tree.dialect();
    if (dialect == Dialect::Lines || dialect == Dialect::Frr || dialect > Dialect::Sonic)
        return;
    if (dialect == Dialect::Nvue)
        readNvueSwitch({tree, m_ofSwitch});
    else if (!isWordTree(dialect))
        readCommandSwitch({tree, m_ofSwitch});
    const StatementId ports = !isWordTree(dialect) ? Tree::root
                                                   : tree.find(Tree::root,
                                                               dialect == Dialect::Sonic       ? "PORT"
                                                                   : dialect == Dialect::Junos ? "interfaces"
                                                                                               : "interface");
    const auto readPort = dialect == Dialect::Sonic ? readSonicPort
        : dialect == Dialect::Junos                 ? readJunosPort
        : dialect == Dialect::Nvue                  ? readNvuePort
                                                    : readCommandPort;
    for (const StatementId port : tree.childrenOf(ports)) {
        if (portOf(tree, port).empty())
            continue;
        const Reader read{tree, m_ofPort[portKey(portOf(tree, port))] = m_ofSwitch};
        readPort(read, port);
        normalise(read);
        // SONiC tells its neighbours a port's alias.
        if (const std::string_view alias = dialect == Dialect::Sonic ? tree.valueAt(port, {"alias"}) : "";
            !alias.empty())
            m_ofPort.try_emplace(portKey(alias), read.settings);
    }
}

const RoceSettings &RoceConfig::of(std::string_view port) const
{
    const auto found = m_ofPort.find(portKey(port));
    return found == m_ofPort.end() ? m_ofSwitch : found->second;
}

} // namespace fabricscope::config
