#pragma once

#include <QStringDecoder>

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace fabricscope {

/// Fills the buffer and says how much it wrote; zero at the end. Throws Failure.
using ByteSource = std::function<std::size_t(char *buffer, std::size_t size)>;

/// The bytes must outlive it.
ByteSource sourceOf(std::string_view bytes);

/// A moving window of UTF-8 over input of any size.
class TextStream
{
public:
    static constexpr std::size_t chunkSize = std::size_t{1} << 18;
    static constexpr std::size_t maxWindow = std::size_t{1} << 30;

    /// `leastSize` is what the source is known to hold, so that takeAll() can refuse it unread.
    explicit TextStream(ByteSource source, std::size_t leastSize = 0);

    /// What has been read and not yet consumed. At first, enough to tell the format by.
    std::string_view window() const { return std::string_view(m_buffer).substr(m_begin, m_end - m_begin); }
    void consume(std::size_t size) { m_begin += size; }
    /// Adds to the window, which may move. False at the end of the input.
    bool extend();

    /// Consumes whole lines, as many as are at hand. Only the input's last line may lack its ending.
    std::string_view takeLines();
    std::string takeAll();
    /// Of those read so far.
    char lastByte() const { return m_lastByte; }

private:
    std::size_t fill();

    ByteSource m_source;
    std::size_t m_leastSize;
    std::optional<QStringDecoder> m_decoder;
    std::string m_buffer;
    std::size_t m_begin = 0;
    std::size_t m_end = 0;
    char m_lastByte = '\n';
};

} // namespace fabricscope
