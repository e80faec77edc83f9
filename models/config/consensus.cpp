#include "config/consensus.h"

#include "config/identity.h"
#include "core/parallel.h"

#include <unordered_map>

namespace fabricscope::config {

namespace {

/// For each statement, a hash of its anonymous path. Siblings that are alike, such as BGP neighbours, are numbered.
IdVector<StatementId, std::size_t> keysOf(const Tree &tree)
{
    const Identity identity(tree);
    IdVector<StatementId, std::size_t> keys(tree.size());
    std::unordered_map<std::size_t, std::size_t> alike;
    for (const StatementId id : tree.ids()) {
        if (!tree[id].parent)
            continue;
        const std::string text = identity.anonymous(id);
        keys[id] = std::hash<std::string>{}(text) ^ (keys[tree[id].parent] * 0x9e3779b97f4a7c15U + 1);
        keys[id] += text == tree[id].text ? 0 : alike[keys[id]]++;
    }
    return keys;
}

} // namespace

Tree consensusOf(std::span<const Tree *const> trees)
{
    std::vector<IdVector<StatementId, std::size_t>> keys(trees.size());
    parallelFor(trees.size(), [&](std::size_t i) { keys[i] = keysOf(*trees[i]); });
    struct Vote
    {
        std::size_t count = 0;
        StatementId id;
    };
    std::unordered_map<std::size_t, Vote> votes;
    for (const auto &each : keys) {
        for (const std::size_t key : each)
            ++votes[key].count;
    }
    Tree consensus(trees.front()->dialect());
    votes[0] = {0, Tree::root};
    for (std::size_t i = 0; i < trees.size(); ++i) {
        const Tree &tree = *trees[i];
        for (const StatementId id : tree.ids()) {
            Vote &vote = votes[keys[i][id]];
            if (!vote.id && 2 * vote.count > trees.size() && votes[keys[i][tree[id].parent]].id)
                vote.id = consensus.add(votes[keys[i][tree[id].parent]].id, tree[id].text, tree[id].form);
        }
    }
    return consensus;
}

} // namespace fabricscope::config
