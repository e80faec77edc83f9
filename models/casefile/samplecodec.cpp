#include "casefile/samplecodec.h"

#include "casefile/bytes.h"

#include <bit>
#include <cmath>

// Integers are unsigned throughout, so that differences wrap rather than overflow.
namespace fabricscope {

namespace {

constexpr std::array powersOfTen{1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
// A series' method is its number of decimals, or rawBits, plus isDelta.
constexpr std::uint64_t rawBits = 15;
constexpr std::uint64_t isDelta = 16;

double unscaled(std::uint64_t integer, std::uint64_t decimals)
{
    const auto whole = static_cast<double>(static_cast<std::int64_t>(integer));
    return decimals == rawBits ? std::bit_cast<double>(integer) : decimals == 0 ? whole : whole / powersOfTen[decimals];
}

bool tryScale(const std::vector<double> &values, std::uint64_t decimals, std::vector<std::uint64_t> &integers)
{
    for (std::size_t i = 0; i < values.size(); ++i) {
        const double scaled = values[i] * powersOfTen[decimals];
        if (!(std::abs(scaled) < 0x1p62))
            return false;
        const double rounded = std::abs(scaled) < 0x1p52 ? scaled + std::copysign(0.5, scaled) : scaled;
        integers[i] = static_cast<std::uint64_t>(static_cast<std::int64_t>(rounded));
        if (std::bit_cast<std::uint64_t>(unscaled(integers[i], decimals)) != std::bit_cast<std::uint64_t>(values[i]))
            return false;
    }
    return true;
}

std::uint64_t toIntegers(const std::vector<double> &values, std::vector<std::uint64_t> &integers)
{
    integers.resize(values.size());
    for (std::uint64_t decimals = 0; decimals < powersOfTen.size(); ++decimals) {
        if (tryScale(values, decimals, integers))
            return decimals;
    }
    std::ranges::transform(values, integers.begin(), [](double value) { return std::bit_cast<std::uint64_t>(value); });
    return rawBits;
}

/// Noise about a level costs fewer bits as it is; a counter, or a level that moves, as differences.
bool prefersDeltas(const std::vector<std::uint64_t> &integers)
{
    const auto bitsOf = [](std::uint64_t difference) { return std::bit_width(std::min(difference, 0 - difference)); };
    const std::size_t middle = integers.size() / 2;
    const std::uint64_t usualStep = middle > 0 ? integers[middle] - integers[middle - 1] : 0;
    std::uint64_t asLevels = 0;
    std::uint64_t asDeltas = 0;
    for (std::size_t i = 1; i < integers.size(); i += 4) {
        asLevels += bitsOf(integers[i] - integers[middle]);
        asDeltas += bitsOf(integers[i] - integers[i - 1] - usualStep);
    }
    const bool neverFalls = std::ranges::is_sorted(integers);
    return neverFalls || 4 * asDeltas < 3 * asLevels;
}

void encodeValues(const std::vector<double> &values, std::string &header, std::array<std::string, 8> &planes)
{
    thread_local std::vector<std::uint64_t> integers;
    std::uint64_t method = toIntegers(values, integers);
    const std::uint64_t first = integers.front();
    if (prefersDeltas(integers)) {
        method += isDelta;
        for (std::size_t i = integers.size() - 1; i > 0; --i)
            integers[i] -= integers[i - 1];
    }
    const std::span rest = std::span(integers).subspan(1);
    const auto asSigned = [](std::uint64_t value) { return static_cast<std::int64_t>(value); };
    const auto [base, top]
        = rest.empty() ? std::ranges::minmax_result<std::uint64_t>{} : std::ranges::minmax(rest, {}, asSigned);
    const std::size_t width = (std::bit_width(top - base) + 7) / 8;
    putVarint(header, method);
    putZigzag(header, first);
    putZigzag(header, base);
    putVarint(header, width);
    for (std::size_t plane = 0; plane < width; ++plane) {
        planes[plane].resize(planes[plane].size() + rest.size());
        char *out = planes[plane].data() + planes[plane].size() - rest.size();
        for (const std::uint64_t value : rest)
            *out++ = static_cast<char>((value - base) >> (8 * plane));
    }
}

void encodeTimes(const std::vector<Time> &times, std::string &out)
{
    std::uint64_t last = 0;
    std::uint64_t step = 0;
    for (const Time &time : times) {
        const auto ms = static_cast<std::uint64_t>(msOf(time));
        putZigzag(out, ms - last - step);
        step = &time == times.data() ? 0 : ms - last;
        last = ms;
    }
}

std::vector<Time> decodeTimes(ByteReader &reader, std::size_t count, Duration shift)
{
    std::vector<Time> times(count);
    std::uint64_t last = 0;
    std::uint64_t step = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint64_t ms = last + step + reader.zigzag();
        step = i == 0 ? 0 : ms - last;
        last = ms;
        times[i]
            = ms == 0 ? undated : timeFromMs(static_cast<std::int64_t>(ms + static_cast<std::uint64_t>(shift.count())));
    }
    return times;
}

} // namespace

std::string encodeBlock(std::span<const Samples> series)
{
    std::string header;
    std::string times;
    std::array<std::string, 8> planes;
    std::vector<const std::vector<Time> *> distinctTimes; // series of one scrape share theirs
    putVarint(header, series.size());
    for (const Samples &samples : series) {
        const auto same
            = std::ranges::find_if(distinctTimes, [&](const auto *known) { return *known == samples.times; });
        putVarint(header, samples.size());
        putVarint(header, static_cast<std::uint64_t>(same - distinctTimes.begin()));
        if (same == distinctTimes.end()) {
            distinctTimes.push_back(&samples.times);
            encodeTimes(samples.times, times);
        }
        encodeValues(samples.values, header, planes);
    }
    std::vector<std::string_view> parts{header, times};
    std::ranges::copy_if(planes, std::back_inserter(parts), [](const std::string &plane) { return !plane.empty(); });
    return compress(parts);
}

BlockDecoder::BlockDecoder(std::string_view block, Duration shift)
    : m_bytes(decompress(block))
{
    ByteReader reader(m_bytes);
    std::array<std::uint32_t, 8> planeSizes{};
    std::size_t total = 0;
    for (std::uint64_t left = reader.varint(); left > 0; --left) {
        Entry entry{reader.varint(), reader.varint(), reader.varint(), reader.zigzag(),
                    reader.zigzag(), reader.varint(), planeSizes};
        const std::uint64_t decimals = entry.method & ~isDelta;
        if (entry.count == 0 || entry.count > maxSamplesInBlock - total || entry.width > 8
            || (decimals >= powersOfTen.size() && decimals != rawBits))
            failDamaged();
        total += entry.count;
        for (std::size_t plane = 0; plane < entry.width; ++plane)
            planeSizes[plane] += static_cast<std::uint32_t>(entry.count - 1);
        m_entries.push_back(entry);
    }
    for (const Entry &entry : m_entries) {
        if (entry.timesIndex == m_times.size())
            m_times.push_back(decodeTimes(reader, entry.count, shift));
        if (entry.timesIndex >= m_times.size() || m_times[entry.timesIndex].size() != entry.count)
            failDamaged();
    }
    for (std::size_t plane = 0; plane < planeSizes.size(); ++plane)
        m_planes[plane] = reader.take(planeSizes[plane]);
}

std::size_t BlockDecoder::byteCount() const
{
    std::size_t count = m_bytes.size() + m_entries.capacity() * sizeof(Entry);
    for (const std::vector<Time> &times : m_times)
        count += times.size() * sizeof(Time);
    return count;
}

std::optional<Samples> BlockDecoder::endsIfFlat(std::size_t position) const
{
    if (position >= m_entries.size())
        failDamaged();
    const Entry &entry = m_entries[position];
    if (entry.count < 2 || entry.width > 0 || entry.base != 0 || (entry.method & isDelta) == 0)
        return std::nullopt;
    const double value = unscaled(entry.first, entry.method & ~isDelta);
    return Samples{{m_times[entry.timesIndex].front(), m_times[entry.timesIndex].back()}, {value, value}};
}

Samples BlockDecoder::series(std::size_t position) const
{
    if (position >= m_entries.size())
        failDamaged();
    const Entry &entry = m_entries[position];
    thread_local std::vector<std::uint64_t> scratch;
    scratch.assign(entry.count, entry.base);
    const std::span integers(scratch);
    integers[0] = entry.first;
    for (std::size_t plane = 0; plane < entry.width; ++plane) {
        const char *in = m_planes[plane].data() + entry.planeOffsets[plane];
        for (std::uint64_t &integer : integers.subspan(1))
            integer += std::uint64_t{static_cast<std::uint8_t>(*in++)} << (8 * plane);
    }
    Samples samples{m_times[entry.timesIndex], std::vector<double>(entry.count)};
    const std::uint64_t carryMask = (entry.method & isDelta) != 0 ? ~std::uint64_t{0} : 0;
    const std::uint64_t decimals = entry.method & ~isDelta;
    double *out = samples.values.data();
    std::uint64_t value = 0;
    for (const std::uint64_t integer : integers) {
        value = (value & carryMask) + integer;
        *out++ = unscaled(value, decimals);
    }
    return samples;
}

} // namespace fabricscope
