#include "analysis/drift/fleet.h"

#include "config/consensus.h"
#include "core/parallel.h"

#include <QRegularExpression>

namespace fabricscope {

namespace {

QString wordsOf(const QString &name)
{
    // A lone letter numbers things, as in leaf2a.
    static const QRegularExpression word("[a-z]{2,}");
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(name.toLower()))
        words.append(match.captured());
    return words.join(' ');
}

QString roleOf(const QString &words, config::Dialect dialect)
{
    return dialect > config::Dialect::Sonic ? Tr::tr("hosts")
        : words.contains("leaf")            ? Tr::tr("leaves")
        : words.contains("spine")           ? Tr::tr("spines")
        : words.contains("core")            ? Tr::tr("cores")
                                            : Tr::tr("switches");
}

} // namespace

std::vector<Fleet> fleetsAt(const Cloud &cloud, Time moment)
{
    const Configs &configs = cloud.configs();
    std::vector<const ConfigVersion *> current(configs.files().size());
    parallelFor(current.size(), [&](std::size_t i) {
        if ((current[i] = configs.files()[i].currentAt(moment)))
            configs.treeOf(*current[i]);
    });
    std::map<std::tuple<QString, config::Dialect, std::string_view>, Fleet> fleets;
    for (std::size_t i = 0; i < current.size(); ++i) {
        const ConfigFile &file = configs.files()[i];
        if (!current[i] || file.dialect() == config::Dialect::Lines)
            continue;
        const QString words = wordsOf(file.device);
        Fleet &fleet = fleets[{
            words, fileKindOf(file.dialect()),
            configs.treeOf(*current[i])->valueAt(config::Tree::root, {"DEVICE_METADATA", "localhost", "type"})}];
        fleet.role = roleOf(words, file.dialect());
        fleet.members.emplace_back(&file, current[i]);
    }
    std::vector<Fleet> all;
    std::ranges::move(fleets | std::views::values, std::back_inserter(all));
    return all;
}

std::shared_ptr<const config::Tree> consensusOf(const Cloud &cloud, const Fleet &fleet)
{
    std::vector<const config::Tree *> trees;
    for (const auto &[file, version] : fleet.members)
        trees.push_back(cloud.configs().treeOf(*version).get());
    return std::make_shared<const config::Tree>(config::consensusOf(trees));
}

} // namespace fabricscope
