#include "casefile/blockcache.h"

#include "casefile/samplecodec.h"
#include "core/containers.h"

namespace fabricscope {

BlockCache::BlockCache(const Revision &revision, std::size_t mostBytes)
    : m_revision(revision)
    , m_mostBytes(mostBytes)
{
}

std::vector<std::shared_ptr<const BlockDecoder>> BlockCache::open(std::span<const BlockInfo *const> blocks)
{
    std::vector<std::shared_ptr<const BlockDecoder>> decoders;
    std::vector<BlockId> missing;
    for (const std::scoped_lock lock(m_mutex); const BlockInfo *block : blocks) {
        if (!decoders.emplace_back(valueOr(m_kept, block->id)))
            missing.push_back(block->id);
    }
    if (missing.empty())
        return decoders;
    const std::vector<std::string> data = m_revision.blockData(missing);
    auto next = data.begin();
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        if (!decoders[i])
            keep(blocks[i]->id,
                 decoders[i] = std::make_shared<const BlockDecoder>(*next++, blocks[i]->batch->clockOffset));
    }
    return decoders;
}

void BlockCache::keep(BlockId id, const std::shared_ptr<const BlockDecoder> &decoder)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_kept.try_emplace(id, decoder).second)
        return;
    m_oldestFirst.push_back(id);
    for (m_bytes += decoder->byteCount(); m_bytes > m_mostBytes; m_oldestFirst.pop_front())
        m_bytes -= m_kept.extract(m_oldestFirst.front()).mapped()->byteCount();
}

} // namespace fabricscope
