#pragma once

#include "casefile/revision.h"

#include <deque>
#include <memory>
#include <mutex>
#include <span>
#include <unordered_map>

namespace fabricscope {

class BlockDecoder;

/// The blocks that were last unpacked. A block holds many jobs' series, and a question reads each signal several times.
class BlockCache
{
public:
    explicit BlockCache(const Revision &revision, std::size_t mostBytes = std::size_t{256} << 20);

    /// In the order asked for. Any thread may call it.
    std::vector<std::shared_ptr<const BlockDecoder>> open(std::span<const BlockInfo *const> blocks);

private:
    void keep(BlockId id, const std::shared_ptr<const BlockDecoder> &decoder);

    const Revision &m_revision;
    std::size_t m_mostBytes;
    std::mutex m_mutex;
    std::unordered_map<BlockId, std::shared_ptr<const BlockDecoder>> m_kept;
    std::deque<BlockId> m_oldestFirst;
    std::size_t m_bytes = 0;
};

} // namespace fabricscope
