#include "demo/output.h"

#include "core/error.h"

#include <zstd.h>

namespace fabricscope::demo {

Output::Output(const QString &path)
    : m_file(path)
    , m_compressor(path.endsWith(".zst") ? ZSTD_createCCtx() : nullptr, ZSTD_freeCCtx)
{
    check(m_file.open(QIODevice::WriteOnly));
    if (m_compressor) {
        ZSTD_CCtx_setParameter(m_compressor.get(), ZSTD_c_compressionLevel, 1);
        ZSTD_CCtx_setParameter(m_compressor.get(), ZSTD_c_nbWorkers, 1);
    }
}

void Output::check(bool succeeded) const
{
    if (!succeeded)
        fail(Error::Kind::Storage, m_file.fileName(), m_file.errorString() + '.');
}

void Output::flush(bool isLast)
{
    if (m_compressor) {
        std::vector<char> packed(ZSTD_CStreamOutSize());
        ZSTD_inBuffer input{m_text.data(), m_text.size(), 0};
        for (bool isDone = false; !isDone;) {
            ZSTD_outBuffer output{packed.data(), packed.size(), 0};
            const std::size_t left
                = ZSTD_compressStream2(m_compressor.get(), &output, &input, isLast ? ZSTD_e_end : ZSTD_e_continue);
            check(ZSTD_isError(left) == 0 && m_file.write(packed.data(), static_cast<qint64>(output.pos)) >= 0);
            isDone = isLast ? left == 0 : input.pos == input.size;
        }
    } else {
        check(m_file.write(m_text.data(), static_cast<qint64>(m_text.size())) >= 0);
    }
    m_text.clear();
}

void Output::finish()
{
    flush(true);
    check(m_file.commit());
}

} // namespace fabricscope::demo
