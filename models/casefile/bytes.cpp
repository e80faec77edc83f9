#include "casefile/bytes.h"

#include "core/error.h"

#include <zstd.h>

#include <memory>

namespace fabricscope {

QString salvageAdvice()
{
    return Tr::tr("Salvage its notes into a new case, from the File menu or with \"fabricscope-cli salvage\", and "
                  "import the evidence again.");
}

void failDamaged(const QString &path)
{
    fail(Error::Kind::Storage, path, Tr::tr("The case file is damaged.") + ' ' + salvageAdvice());
}

std::string compress(std::span<const std::string_view> parts)
{
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    std::size_t size = 0;
    std::size_t bound = ZSTD_compressBound(0);
    for (const std::string_view part : parts) {
        size += part.size();
        bound += ZSTD_compressBound(part.size());
    }
    ZSTD_CCtx_reset(context.get(), ZSTD_reset_session_only);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    ZSTD_CCtx_setPledgedSrcSize(context.get(), size);
    const auto frame = std::make_unique_for_overwrite<char[]>(bound);
    ZSTD_outBuffer out{frame.get(), bound, 0};
    for (const std::string_view &part : parts) {
        ZSTD_inBuffer in{part.data(), part.size(), 0};
        if (ZSTD_compressStream2(context.get(), &out, &in, &part == &parts.back() ? ZSTD_e_end : ZSTD_e_flush) != 0)
            throw std::bad_alloc(); // with room for the bound, nothing else can stop it
    }
    return {frame.get(), out.pos};
}

std::string compress(std::string_view bytes)
{
    return compress(std::span(&bytes, 1));
}

std::string decompress(std::string_view frame)
{
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    constexpr unsigned long long largest = 2ULL << 30; // zstd's codes for "unknown" and "error" are above it too
    const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    constexpr unsigned long long mostExpansion = 1 << 16; // more than any true frame has
    if (size > largest || size > mostExpansion * frame.size())
        failDamaged();
    std::string bytes(size, '\0');
    if (ZSTD_decompressDCtx(context.get(), bytes.data(), bytes.size(), frame.data(), frame.size()) != size)
        failDamaged();
    return bytes;
}

} // namespace fabricscope
