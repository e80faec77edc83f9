#pragma once

#include "casefile/revision.h"

#include <map>
#include <stop_token>

namespace fabricscope {

class CaseUpdate;

/// Following now leaves a batch of a few samples of every series each few seconds. This joins them four at a time,
/// and those again, so that a series stays in few pieces and the case's index stays small.
class Compactor
{
public:
    /// `added` are complete. Throws Failure, and then the samples stay where they were.
    void take(CaseUpdate &update, const std::vector<BatchId> &added, const std::stop_token &stop);

private:
    static constexpr std::size_t levelCount = 4; // another would overfill a block

    std::map<QString, std::array<std::vector<BatchId>, levelCount>> m_waiting; // by source
};

} // namespace fabricscope
