#include "sources/textstream.h"

#include "core/error.h"

#include <cstring>

namespace fabricscope {

namespace {

void checkSize(std::size_t size)
{
    if (size > TextStream::maxWindow)
        refuse(Tr::tr("It holds more than 1 GiB in one piece, which is the limit. Split it by time."));
}

} // namespace

ByteSource sourceOf(std::string_view bytes)
{
    return [bytes](char *buffer, std::size_t size) mutable {
        const std::size_t count = bytes.copy(buffer, size);
        bytes.remove_prefix(count);
        return count;
    };
}

TextStream::TextStream(ByteSource source, std::size_t leastSize)
    : m_source(std::move(source))
    , m_leastSize(leastSize)
{
    extend();
    if (const auto encoding = QStringConverter::encodingForData(QByteArrayView(window()))) {
        m_decoder.emplace(*encoding);
        m_buffer = QString(m_decoder->decode(QByteArrayView(window()))).toStdString();
        m_end = m_buffer.size();
        m_lastByte = m_end > 0 ? m_buffer.back() : m_lastByte;
    }
}

std::size_t TextStream::fill()
{
    if (m_buffer.size() < m_end + chunkSize)
        m_buffer.resize(m_end + chunkSize);
    std::size_t filled = 0;
    while (filled < chunkSize) {
        const std::size_t count = m_source(m_buffer.data() + m_end + filled, chunkSize - filled);
        if (count == 0)
            break;
        filled += count;
    }
    return filled;
}

bool TextStream::extend()
{
    checkSize(m_end - m_begin + chunkSize);
    if (m_begin > 0) {
        std::memmove(m_buffer.data(), m_buffer.data() + m_begin, m_end - m_begin);
        m_end -= std::exchange(m_begin, 0);
    }
    const std::size_t filled = fill();
    if (m_decoder) {
        const QString text = m_decoder->decode(QByteArrayView(m_buffer.data() + m_end, static_cast<qsizetype>(filled)));
        m_buffer.replace(m_end, std::string::npos, text.toStdString());
    }
    m_end = m_decoder ? m_buffer.size() : m_end + filled;
    m_lastByte = m_end > 0 ? m_buffer[m_end - 1] : m_lastByte;
    return filled > 0;
}

std::string_view TextStream::takeLines()
{
    std::size_t lastBreak = window().rfind('\n');
    while (lastBreak == std::string_view::npos) {
        const std::size_t searched = window().size();
        if (!extend())
            break;
        if (window().find('\n', searched) != std::string_view::npos)
            lastBreak = window().rfind('\n');
    }
    const std::string_view lines = lastBreak == std::string_view::npos ? window() : window().substr(0, lastBreak + 1);
    consume(lines.size());
    return lines;
}

std::string TextStream::takeAll()
{
    checkSize(m_leastSize);
    while (extend()) { }
    m_buffer.resize(std::exchange(m_end, 0));
    return std::exchange(m_buffer, {});
}

} // namespace fabricscope
