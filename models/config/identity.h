#pragma once

#include "config/tree.h"

#include <set>

namespace fabricscope::config {

/// What should differ between two devices: name, addresses, AS numbers, router id and descriptions.
class Identity
{
public:
    /// The tree must outlive it.
    explicit Identity(const Tree &tree);

    /// The statement's text, with "…" for each of those. The addresses of services that devices share are kept.
    std::string anonymous(StatementId id) const;
    /// A hash of that for it and all under it, in any order.
    std::size_t signatureOf(StatementId id) const;
    bool isDescription(StatementId id) const;

private:
    bool isOwnValue(StatementId id) const;

    const Tree &m_tree;
    std::string_view m_hostname;
    std::string m_asn;
    std::set<std::string_view> m_addresses;
};

/// Their names differ, and so do many of their addresses. A device that was only renamed is the same one.
bool areDifferentDevices(const Tree &a, const Tree &b);

} // namespace fabricscope::config
