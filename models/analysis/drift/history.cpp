#include "analysis/drift/history.h"

#include "core/parallel.h"

namespace fabricscope {

config::Comparison compareVersions(const Cloud &cloud, const ConfigVersion &before, const ConfigVersion &after,
                                   config::Devices devices)
{
    const Configs &configs = cloud.configs();
    config::Comparison comparison{.before = configs.treeOf(before),
                                  .after = configs.treeOf(after),
                                  .devices = devices,
                                  .rules = configs.ignoreRules()};
    comparison.changes = changesOf(comparison.matcher(), comparison.rules);
    return comparison;
}

std::vector<ConfigEdit> configEditsIn(const Cloud &cloud, TimeRange window)
{
    std::vector<ConfigEdit> edits;
    std::vector<std::pair<const ConfigVersion *, const ConfigVersion *>> pairs;
    for (const ConfigFile &file : cloud.configs().files()) {
        const std::vector<const ConfigVersion *> history = file.history();
        for (std::size_t i = 1; i < history.size() && history[i]->time(); ++i) {
            if (const TimeRange between{history[i - 1]->time().value(), *history[i]->time()};
                between.overlaps(window)) {
                edits.push_back({file.device, between});
                pairs.emplace_back(history[i - 1], history[i]);
            }
        }
    }
    parallelFor(edits.size(), [&](std::size_t i) {
        edits[i].changes
            = compareVersions(cloud, *pairs[i].first, *pairs[i].second, config::Devices::Same).changes.list;
    });
    std::erase_if(edits, [](const ConfigEdit &edit) { return edit.changes.empty(); });
    return edits;
}

Component ownerOfConfig(const Inventory &inventory, const QString &device)
{
    const std::vector<Component> found = inventory.lookUp(device);
    return found.empty() ? Component() : found.back();
}

} // namespace fabricscope
