#include "sources/site/leases.h"

#include "core/digest.h"
#include "core/hostlist.h"
#include "core/patterns.h"
#include "core/text.h"
#include "sources/csv.h"
#include "sources/spreadsheet.h"

namespace fabricscope {

namespace {

enum Column : std::size_t { Tenant, Nodes, Start, End };
using Columns = std::array<std::size_t, 4>;

std::optional<Columns> columnsIn(const Spreadsheet::Cells &cells)
{
    static const std::array titles{Pattern("^(?:tenant|customer|account)(?:name)?$"),
                                   Pattern("^(?:node|host)(?:s|list|names?)?$"),
                                   Pattern("^(?:lease)?(?:start|from|begin)(?:s|time|date|utc)?$"),
                                   Pattern("^(?:lease)?(?:end|to|until)(?:s|time|date|utc)?$")};
    if (std::ranges::any_of(cells, [](const std::string &title) { return bareTitle(title) == "jobid"; }))
        return std::nullopt;
    Columns columns{};
    for (std::size_t i = 0; i < titles.size(); ++i) {
        const auto cell = std::ranges::find_if(
            cells, [&](const std::string &title) { return titles.at(i).isIn(bareTitle(title)); });
        if (cell == cells.end())
            return std::nullopt;
        columns.at(i) = static_cast<std::size_t>(cell - cells.begin());
    }
    return columns;
}

bool isHeader(const Spreadsheet::Cells &cells)
{
    return columnsIn(cells).has_value();
}

} // namespace

bool looksLikeLeases(std::string_view head)
{
    return Spreadsheet::isIn(head, isHeader);
}

void readLeases(std::string_view text, Reading &reading)
{
    const Spreadsheet sheet = Spreadsheet::read(text, isHeader, reading);
    const Columns columns = columnsIn(sheet.titles).value();
    for (const Spreadsheet::Row &row : sheet.rows) {
        const auto cell = [&](Column column) { return row[columns.at(column)]; };
        const QStringList cells{cell(Tenant), cell(Nodes), cell(Start), cell(End)};
        if (cells.count(QString()) >= 3)
            continue;
        ReservationRecord lease{{},
                                cell(Nodes).replace(", ", ",").replace(' ', ',').replace(';', ','),
                                reading.times.read(cell(Start).toStdString()),
                                reading.times.read(cell(End).toStdString()),
                                cell(Tenant),
                                {},
                                ReservationRecord::leaseFlag};
        // The same lease in two sheets is one.
        const QStringList identity{lease.accounts, lease.nodeList, isoText(lease.start.value_or(undated))};
        lease.name = sha256Of(identity.join('\n').toUtf8()).left(8);
        const auto nodes = countHosts(lease.nodeList);
        const QString problem = !nodes ? nodes.error().message
            : row.cells.size() != sheet.titles.size()
            ? Tr::tr("It has not as many cells as the header. Put a list of nodes in quotes.")
            : *nodes == 0 || lease.accounts.isEmpty() ? Tr::tr("A lease needs a tenant and nodes.")
            : !lease.start || (!lease.end && !cell(End).isEmpty())
            ? Tr::tr("Write a lease's times as 2026-12-14 10:00. Its end may be empty.")
            : lease.end && lease.end <= lease.start ? Tr::tr("The lease ends before it starts.")
                                                    : QString();
        if (problem.isEmpty())
            reading.records.reservations.push_back(lease);
        else
            reading.skip(row.line, problem, cells.join(' ').toStdString());
    }
    reading.info.records = std::ssize(reading.records.reservations);
}

} // namespace fabricscope
