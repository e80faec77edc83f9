#include "core/containers.h"
#include "core/patterns.h"
#include "core/text.h"
#include "sources/cabling/readers.h"
#include "sources/csv.h"
#include "sources/spreadsheet.h"

namespace fabricscope {

namespace {

using Column = std::optional<std::size_t>;

struct Header
{
    struct End
    {
        Column device;
        Column port;
        Column type;
    };

    std::array<End, 2> ends;
    Column speed;
};

std::optional<Header> headerIn(const Spreadsheet::Cells &cells)
{
    static const std::string sides
        = "(?:(start|source|src|from|local|sidea|aside|aend|enda|terminationa|a|1)|(end|destination|dest|dst|to|remote|"
          "peer|neighbou?r|sideb|bside|bend|zend|endb|terminationb|b|z|2))?";
    static const Pattern title("^(?:fields)?" + sides
                               + "(?:((?:device|host|switch|node|system)(?:name)?)|((?:port|interface|intf|if)(?:name|"
                                 "number|num)?)|(name)|(type))?"
                               + sides + '$');
    Header header;
    std::array<Column, 2> names; // a port's in NetBox, where the device has a column of its own
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const std::string text = bareTitle(cells[i]);
        header.speed
            = !header.speed && (text.starts_with("speed") || text == "linkspeed" || text == "rate") ? i : header.speed;
        const auto found = text.empty() ? std::nullopt : title.find(text);
        if (!found)
            continue;
        const auto has = [&found](std::size_t group) { return !(*found)[group].empty(); };
        const bool hasSide = has(1) || has(2) || has(7) || has(8);
        const auto columnOf = [&](std::size_t side) -> Column & {
            return has(4) ? header.ends.at(side).port
                : has(6)  ? header.ends.at(side).type
                : has(3)  ? header.ends.at(side).device
                          : names.at(side);
        };
        // Of two columns with one title, the second is the far end's.
        if (Column &column = columnOf(has(2) || has(8) || (!hasSide && columnOf(0)) ? 1 : 0);
            !column && (hasSide || has(3) || has(4)))
            column = i;
    }
    for (std::size_t side = 0; side < names.size(); ++side) {
        Header::End &end = header.ends.at(side);
        Column &lacking = end.device ? end.port : end.device;
        lacking = lacking ? lacking : names.at(side);
        if (!end.device || !end.port)
            return std::nullopt;
    }
    return header;
}

bool isHeader(const Spreadsheet::Cells &cells)
{
    return headerIn(cells).has_value();
}

} // namespace

bool looksLikeCablingSheet(std::string_view head)
{
    return Spreadsheet::isIn(head, isHeader);
}

void readCablingSheet(std::string_view text, Reading &reading)
{
    const Spreadsheet sheet = Spreadsheet::read(text, isHeader, reading);
    const Header header = headerIn(sheet.titles).value();
    const auto &[a, b] = header.ends;
    for (const Spreadsheet::Row &row : sheet.rows) {
        const auto port = [&row](Column column) { return toQString(withoutZeroFraction(row[column].toStdString())); };
        const WireRecord wire{row[a.device], port(a.port), row[b.device], port(b.port), row[header.speed]};
        const QStringList ends{wire.device, wire.port, wire.peer, wire.peerPort};
        const auto isOther
            = [&row](Column type) { return row[type].startsWith("dcim.") && row[type] != "dcim.interface"; };
        if (ends.count(QString()) >= 3)
            continue;
        if (isOther(a.type) || isOther(b.type))
            addOnce(reading.info.notes, Tr::tr("Cables to consoles, power outlets and patch panels are left out."));
        else if (ends.contains(QString()))
            reading.skip(row.line, Tr::tr("A cable needs a device and a port at each end."),
                         ends.join(' ').toStdString());
        else
            reading.records.wires.push_back(wire);
    }
    finishPlan(reading);
}

} // namespace fabricscope
