#include "config/linediff.h"

#include "core/error.h"

#include <git2.h>

namespace fabricscope::config {

std::vector<Match> matchLines(const Tree &before, StatementId firstBefore, const Tree &after, StatementId firstAfter)
{
    static const int isStarted = git_libgit2_init();
    const auto textFrom = [](const Tree &tree, StatementId id) {
        std::string text;
        for (; id; id = tree[id].next)
            text.append(tree[id].text).append("\n");
        return text;
    };
    const std::string a = textFrom(before, firstBefore);
    const std::string b = textFrom(after, firstAfter);
    git_diff_options options{.version = GIT_DIFF_OPTIONS_VERSION, .flags = GIT_DIFF_FORCE_TEXT};
    std::vector<git_diff_hunk> hunks;
    const auto addHunk = [](const git_diff_delta *, const git_diff_hunk *hunk, void *to) {
        static_cast<std::vector<git_diff_hunk> *>(to)->push_back(*hunk);
        return 0;
    };
    if (isStarted < 0
        || git_diff_buffers(a.data(), a.size(), nullptr, b.data(), b.size(), nullptr, &options, nullptr, nullptr,
                            addHunk, nullptr, &hunks)
            != 0)
        refuse(Tr::tr("The texts are too large to compare."));

    std::vector<Match> matches;
    int line = 1;
    const auto take = [&](Match::Kind kind) {
        Match &match = matches.emplace_back(Match{kind});
        if (kind != Match::Kind::Added) {
            match.before = std::exchange(firstBefore, before[firstBefore].next);
            ++line;
        }
        if (kind != Match::Kind::Removed)
            match.after = std::exchange(firstAfter, after[firstAfter].next);
    };
    for (const git_diff_hunk &hunk : hunks) {
        // A hunk that only adds is numbered by the line before it.
        while (line < hunk.old_start + (hunk.old_lines == 0 ? 1 : 0))
            take(Match::Kind::Same);
        for (int i = 0; i < std::max(hunk.old_lines, hunk.new_lines); ++i)
            take(i >= hunk.old_lines       ? Match::Kind::Added
                     : i >= hunk.new_lines ? Match::Kind::Removed
                                           : Match::Kind::Changed);
    }
    while (firstBefore)
        take(Match::Kind::Same);
    return matches;
}

} // namespace fabricscope::config
