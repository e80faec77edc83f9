#include "config/identity.h"

#include "config/grammar.h"
#include "config/wording.h"
#include "core/patterns.h"
#include "core/text.h"

namespace fabricscope::config {

namespace {

constexpr std::string_view hidden = "…";

const Pattern &address()
{
    static const Pattern pattern(
        R"(\b\d{1,3}(?:\.\d{1,3}){3}\b|\b[[:xdigit:]]{4}\.[[:xdigit:]]{4}\.[[:xdigit:]]{4}\b|\b[[:xdigit:]]{1,4}(?::[[:xdigit:]]{0,4}){2,7})");
    return pattern;
}

bool mayHoldAddress(std::string_view text)
{
    return std::ranges::count_if(text, [](char c) { return c == '.' || c == ':'; }) >= 2;
}

void hideAll(std::string &text, std::string_view part)
{
    const auto isInWord = [&text](std::size_t at) { return at < text.size() && isLetterOrDigit(text[at]); };
    for (std::size_t at = 0; !part.empty() && (at = text.find(part, at)) != std::string::npos; ++at) {
        if (!isInWord(at - 1) && !isInWord(at + part.size()))
            text.replace(at, part.size(), hidden);
    }
}

/// Those that its interfaces have.
std::set<std::string_view> ownAddressesOf(const Tree &tree)
{
    static const Pattern own(R"((?i)^(?:(?:interfaces?|iface) .*address |\w*INTERFACE \S+\||.*router-id ))");
    std::set<std::string_view> addresses;
    for (const StatementId id : tree.ids()) {
        if (const auto found = mayHoldAddress(tree[id].text) ? address().find(tree[id].text) : std::nullopt;
            found && own.isIn(fullTextOf(tree, id)))
            addresses.insert(found->front());
    }
    return addresses;
}

} // namespace

Identity::Identity(const Tree &tree)
    : m_tree(tree)
    , m_hostname(hostnameOf(tree))
    , m_addresses(ownAddressesOf(tree))
{
    for (const StatementId id : tree.ids()) {
        if (tree[id].text.starts_with("router bgp ")) {
            std::string_view rest = after(tree[id].text, "bgp ");
            m_asn = takeWord(rest);
        } else if ((tree[id].text == "autonomous-system" || tree[id].text == "bgp_asn") && !tree[id].isLeaf()) {
            m_asn = tree[tree[id].firstChild].text;
        }
    }
    // A short one would be taken for a VLAN or a timer.
    m_asn = m_asn.size() > 4 ? m_asn : std::string();
}

bool Identity::isDescription(StatementId id) const
{
    const std::string_view text = m_tree[id].text;
    return isWordTree(m_tree.dialect())
        ? text == "description"
        : text.starts_with("description ") || (text.starts_with("neighbor ") && containsText(text, " description "));
}

bool Identity::isOwnValue(StatementId id) const
{
    const StatementId parent = m_tree[id].parent;
    const std::string_view key = m_tree[parent].text;
    if (m_tree.dialect() == Dialect::Sonic && (key == "name" || key == "port"))
        return containsText(m_tree[lineageOf(m_tree, id).front()].text, "NEIGHBOR");
    const bool isNumber = !m_tree[id].text.empty() && isDigit(m_tree[id].text.front());
    return key == "DEVICE_NEIGHBOR_METADATA"
        || (m_tree[id].isLeaf() && isAmong(key, " description hostname host-name kernel.hostname guid "))
        || (isNumber
            && isAmong(key, " autonomous-system remote-as peer-as local-as bgp_asn asn rd route-distinguisher "));
}

std::string Identity::anonymous(StatementId id) const
{
    std::string text(m_tree[id].text);
    if (isWordTree(m_tree.dialect())) {
        if (isOwnValue(id))
            return std::string(hidden);
    } else {
        static const RE2 own(
            R"(^((?:neighbor \S+ )?description|hostname|switchname|alias|domain-id|rd|snmp-server location) .*|(^router bgp|remote-as|local-as) \d\S*)",
            RE2::Latin1);
        RE2::Replace(&text, own, "\\1\\2 …");
    }
    hideAll(text, m_hostname);
    hideAll(text, m_asn);
    if (!mayHoldAddress(text))
        return text;

    static const Pattern service(
        R"((?i)ntp|dns|name-server|syslog|logging|tac(?:acs|plus)|radius|ldap|snmp|dhcp|helper|sflow|telemetry|-list|acl|firewall|policy|route-filter|^(?:net|kernel|NCCL)[._]|version|boot)");
    const bool isShared = service.isIn(fullTextOf(m_tree, id));
    std::string result;
    std::string_view rest = text;
    for (std::string_view before = rest; const auto found = address().take(rest); before = rest) {
        const std::string_view each = found->front();
        const bool isKept
            = (isShared && !m_addresses.contains(each)) || each.starts_with("255.") || each.starts_with("0.");
        result.append(before.data(), each.data()).append(isKept ? each : hidden);
    }
    return result.append(rest);
}

std::size_t Identity::signatureOf(StatementId id) const
{
    std::size_t below = 0;
    for (const StatementId child : m_tree.childrenOf(id))
        below += isDescription(child) ? 0 : signatureOf(child);
    return std::hash<std::string>{}(anonymous(id) + std::to_string(below));
}

bool areDifferentDevices(const Tree &a, const Tree &b)
{
    if (hostnameOf(a).empty() || hostnameOf(b).empty() || hostnameOf(a) == hostnameOf(b))
        return false;
    const std::set<std::string_view> first = ownAddressesOf(a);
    const std::set<std::string_view> second = ownAddressesOf(b);
    const auto differing
        = std::ranges::count_if(first, [&second](std::string_view each) { return !second.contains(each); });
    return differing > 0 && 3 * differing >= std::ssize(first);
}

} // namespace fabricscope::config
