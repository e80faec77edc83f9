#include "core/hostlist.h"
#include "core/text.h"
#include "sources/csv.h"
#include "sources/facilities/memberships.h"
#include "sources/facilities/readers.h"
#include "sources/spreadsheet.h"

#include <array>

namespace fabricscope {

namespace {

using Kind = SettingRecord::Kind;

struct Columns
{
    std::size_t device = 0;
    std::vector<std::pair<Kind, std::size_t>> facilities;
};

std::optional<Columns> columnsIn(const Spreadsheet::Cells &cells)
{
    static const std::array<std::pair<Kind, std::string_view>, 3> titles{
        {{Kind::Rack, " rack rackname "},
         {Kind::PowerFeed, " feed powerfeed pdu "},
         {Kind::CoolingLoop, " loop coolingloop cdu "}}};
    const auto device = std::ranges::find_if(
        cells, [](const std::string &cell) { return isAmong(bareTitle(cell), " name device node host hostname "); });
    Columns columns{static_cast<std::size_t>(device - cells.begin())};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        for (const auto &[kind, words] : titles) {
            if (isAmong(bareTitle(cells[i]), words))
                columns.facilities.emplace_back(kind, i);
        }
    }
    return device == cells.end() || columns.facilities.empty() ? std::nullopt : std::optional(columns);
}

bool isHeader(const Spreadsheet::Cells &cells)
{
    return columnsIn(cells).has_value();
}

/// Devices that all say "n/a" share no rack.
bool namesFacility(const QString &cell)
{
    return !cell.isEmpty()
        && !isAmong(cell.toLower().toStdString(), " - – ? n/a #n/a #ref! nan none null tbd unknown ");
}

} // namespace

bool looksLikeFacilities(std::string_view head)
{
    return Spreadsheet::isIn(head, isHeader);
}

void readFacilities(std::string_view text, Reading &reading)
{
    const Spreadsheet sheet = Spreadsheet::read(text, isHeader, reading);
    const Columns columns = columnsIn(sheet.titles).value();
    Memberships memberships;
    for (const Spreadsheet::Row &row : sheet.rows) {
        auto named = columns.facilities;
        std::erase_if(named, [&row](const auto &facility) { return !namesFacility(row[facility.second]); });
        if (row[columns.device].isEmpty() || named.empty())
            continue;
        const auto devices = expandHostList(row[columns.device]);
        if (!devices) {
            reading.skip(row.line, devices.error().message, row.cells[columns.device]);
            continue;
        }
        ++reading.info.records;
        for (const QString &device : *devices) {
            for (const auto &[kind, column] : named)
                memberships.add(kind, row[column], device);
        }
    }
    memberships.addTo(reading);
    if (reading.records.settings.empty() && !reading.firstSkipped())
        reading.reject(0, Tr::tr("No row has both a device and its rack, feed or loop."));
}

} // namespace fabricscope
