#pragma once

#include "analysis/capacity/ledger.h"
#include "reports/document.h"

namespace fabricscope {

/// Of a GPU-hour.
struct Price
{
    double amount = 0;
    QString currency; // as it was typed; it may be empty

    /// From "2.50", "$2.50" or "2,50 EUR". Nothing for empty text. Throws Failure.
    static std::optional<Price> parse(const QString &text);
    QString costOf(double hours) const;
};

/// Where the window keeps it, for the command line too.
constexpr const char *priceName = "capacity/price";

QString spentTitle(Spent spent);
QString groupsTitle(Ledger::By by);
QString hoursText(double hours);
QString remedyFor(const Recoverable &item);

/// The words and pictures of one ledger, which must outlive it.
class HoursWords
{
public:
    HoursWords(const Inventory &inventory, const Ledger &ledger, std::optional<Price> price, const QTimeZone &zone);

    Paragraph headline() const;
    /// A bar for each category, in order.
    Bars categoryChart() const;
    Bars groupChart(const std::vector<Ledger::Group> &groups, Ledger::By by) const;
    Bars timeChart() const;
    Table groupTable(const std::vector<Ledger::Group> &groups, Ledger::By by) const;
    Table recoverableTable(std::size_t most) const;
    std::vector<Table::Column> entryColumns() const;
    std::vector<Text> entryRow(const Ledger::Entry &entry, const HoursFilter &filter) const;
    /// Plain numbers, a row for each tenant, cluster, week and job.
    Table sheet() const;

    Text nameOf(const Ledger::Entry &entry) const;

private:
    QString figureOf(double hours) const;

    const Inventory &m_inventory;
    const Ledger &m_ledger;
    std::optional<Price> m_price;
    QTimeZone m_zone;
};

} // namespace fabricscope
