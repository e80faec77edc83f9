#include "config/parsers.h"
#include "core/patterns.h"
#include "core/text.h"

namespace fabricscope::config {

void parseKeyValues(Tree &tree)
{
    // sysctl -a also lists what the kernel counts.
    static const Pattern reading(
        R"(^(?:kernel\.(?:random\.(?:uuid|boot_id|entropy_avail)|ns_last_pid|pty\.nr|sched_domain\..*)|fs\.(?:dentry-state|file-nr|inode-nr|inode-state|aio-nr|quota\..*)|net\.netfilter\.nf_conntrack_count)$)");
    for (Lines lines(tree.source()); const auto raw = lines.next();) {
        std::string_view line = trimmed(*raw);
        if (isDebris(line) || line.starts_with(';') || line.starts_with("sysctl: "))
            continue;
        line.remove_prefix(line.starts_with("export ") ? 7 : line.starts_with('-') ? 1 : 0);
        std::string key(tree.dialect() == Dialect::OpensmConf ? takeWord(line) : trimmed(takeUntil(line, '=')));
        if (tree.dialect() == Dialect::Sysctl && key.find('/') < key.find('.'))
            std::ranges::replace(key, '/', '.');
        line = trimmed(line);
        if (line.size() > 1 && line.front() == line.back() && (line.front() == '"' || line.front() == '\''))
            line = line.substr(1, line.size() - 2);
        if (!reading.isIn(key))
            tree.setValue(tree.add(Tree::root, key), toQString(line).simplified().toStdString());
    }
}

void parseMlxconfig(Tree &tree)
{
    static const Pattern device(R"(^Device #\d+)");
    static const Pattern setting(R"(^(?:\*|RO|\* +RO)?\s*([A-Z][A-Z0-9_\[\].]{2,})\s+(\S.*))");
    StatementId section = Tree::root;
    bool hasThreeColumns = false; // default, current and next boot
    for (Lines lines(tree.source()); const auto raw = lines.next();) {
        const std::string_view line = trimmed(*raw);
        if (const auto heading = device.find(line))
            section = tree.add(Tree::root, heading->front());
        hasThreeColumns = line.starts_with("Configurations:") ? containsText(line, "Default") : hasThreeColumns;
        const auto found = setting.find(line);
        if (!found || line.starts_with("PCI device"))
            continue;
        const QStringList columns = toQString((*found)[2]).simplified().split(' ');
        const bool isSplit = hasThreeColumns && columns.size() == 3;
        const QString value = !isSplit ? columns.join(' ')
            : columns[1] == columns[2] ? columns[2]
                                       : columns[1] + ", next boot " + columns[2];
        tree.setValue(tree.add(section, (*found)[1]), value.toStdString());
    }
}

} // namespace fabricscope::config
