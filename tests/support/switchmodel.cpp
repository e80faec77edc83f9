#include "tests/support/switchmodel.h"

#include <QByteArrayList>

#include <algorithm>

namespace fabricscope::test {

namespace {

using Words = QByteArrayList;

QByteArray number(int value)
{
    return QByteArray::number(value);
}

/// Those of one group keep their order.
struct Line
{
    Words words;
    bool isOrdered = false;
};

std::vector<Line> shuffled(std::vector<Line> lines, std::mt19937 &random)
{
    std::vector<Line> ordered;
    std::ranges::copy_if(lines, std::back_inserter(ordered), &Line::isOrdered);
    std::ranges::shuffle(lines, random);
    auto next = ordered.begin();
    for (Line &line : lines)
        line = line.isOrdered ? *next++ : line;
    return lines;
}

std::vector<Line> linesOf(const SwitchModel &model, Syntax syntax)
{
    const std::size_t family = syntax <= Syntax::Frr ? 0
        : syntax <= Syntax::JunosSet                 ? 1
        : syntax <= Syntax::NvueSet                  ? 2
                                                     : 3;
    std::vector<Line> lines;
    const auto add = [&](const std::array<QByteArray, 4> &byFamily, bool isOrdered = false) {
        if (!byFamily.at(family).isEmpty())
            lines.push_back({byFamily.at(family).split('|'), isOrdered});
    };
    add({"hostname " + model.name, "system|host-name " + model.name, "system|hostname|" + model.name,
         "DEVICE_METADATA|localhost|hostname|" + model.name});
    for (const auto &[index, port] : model.ports) {
        const std::array<QByteArray, 4> at{
            "interface Ethernet" + number(index) + '|', "interfaces|et-0/0/" + number(index) + '|',
            "interface|swp" + number(index) + '|', "PORT|Ethernet" + number(index) + '|'};
        add({at[0] + "description " + port.description, at[1] + "description \"" + port.description + '"',
             at[2] + "description|'" + port.description + '\'', at[3] + "description|" + port.description});
        if (port.mtu > 0)
            add({at[0] + "mtu " + number(port.mtu), at[1] + "mtu " + number(port.mtu),
                 at[2] + "link|mtu|" + number(port.mtu), at[3] + "mtu|" + number(port.mtu)});
    }
    for (const auto &[end, as] : model.neighbours) {
        const QByteArray address = "10.0.0." + number(end);
        add({"router bgp 65001|neighbor " + address + " remote-as " + number(as),
             "protocols|bgp|group up|neighbor " + address + "|peer-as " + number(as),
             "vrf|default|router|bgp|neighbor|" + address + "|remote-as|" + number(as),
             "BGP_NEIGHBOR|" + address + "|asn|" + number(as)});
    }
    for (const int end : model.timeServers) {
        const QByteArray address = "10.9.9." + number(end);
        add({"ntp server " + address, "system|ntp|server " + address,
             "service|ntp|mgmt|server|" + address + "|iburst|on", "NTP_SERVER|" + address + "|iburst|on"});
    }
    for (const int network : model.filter) {
        const QByteArray prefix = "10." + number(network) + ".0.0/16";
        add({syntax == Syntax::Eos ? "ip access-list edge|permit ip " + prefix + " any"
                                   : "access-list edge permit " + prefix,
             "firewall|filter edge|term t" + number(network) + "|from|source-address " + prefix, "", ""},
            true);
    }
    return lines;
}

/// Lines that start alike are gathered under that start, in order of first appearance.
QByteArray nested(const std::vector<Line> &lines, qsizetype depth, Syntax syntax)
{
    QByteArray text;
    Words done;
    for (const Line &line : lines) {
        const QByteArray word = line.words[depth];
        if (done.contains(word))
            continue;
        done.append(word);
        std::vector<Line> below;
        std::ranges::copy_if(lines, std::back_inserter(below), [&](const Line &other) {
            return other.words[depth] == word && other.words.size() > depth + 1;
        });
        const QByteArray indent(2 * depth, ' ');
        const bool holdsValue = line.words.size() == depth + 2;
        if (syntax == Syntax::Sonic)
            text += (text.isEmpty() ? "\"" : ",\n\"") + word
                + "\": " + (holdsValue ? '"' + line.words.back() + '"' : '{' + nested(below, depth + 1, syntax) + '}');
        else if (syntax == Syntax::NvueYaml)
            text += "    " + indent + word
                + (holdsValue ? ": " + line.words.back() + '\n' : ":\n" + nested(below, depth + 1, syntax));
        else if (syntax == Syntax::JunosBraces)
            text += indent + word
                + (below.empty() ? QByteArray(";\n") : " {\n" + nested(below, depth + 1, syntax) + indent + "}\n");
        else
            text += indent + word + '\n' + nested(below, depth + 1, syntax) + (depth == 0 ? "!\n" : "");
    }
    return text;
}

} // namespace

SwitchModel SwitchModel::random(std::mt19937 &random, int portCount)
{
    SwitchModel model;
    for (int i = 1; i <= portCount; ++i) {
        model.ports[i] = {random() % 3 == 0 ? 0 : 9000, "to host " + number(i)};
        model.neighbours[i] = 65100 + i;
        model.timeServers.insert(i % 6 + 1);
        model.filter.push_back(i);
    }
    std::ranges::shuffle(model.filter, random);
    return model;
}

QByteArray SwitchModel::edit(std::mt19937 &random, Syntax syntax)
{
    const auto anyOf = [&random](auto &items) {
        return std::next(items.begin(), static_cast<std::ptrdiff_t>(random() % items.size()));
    };
    const int fresh = 1000 + static_cast<int>(random() % 8000);
    switch (random() % (syntax <= Syntax::JunosSet ? 10 : 7)) {
    case 0:
        return number(anyOf(ports)->second.mtu = fresh);
    case 1:
        return anyOf(ports)->second.description = "spare; was " + number(fresh);
    case 2:
        return number(anyOf(neighbours)->second = 60000 + fresh);
    case 3:
        return "10.0.0." + number(neighbours.extract(anyOf(neighbours)).key());
    case 4:
        return "10.9.9." + number(*timeServers.insert(*timeServers.rbegin() + 1).first);
    case 5:
        return ports.emplace(fresh, Port{9216, "new " + number(fresh)}).first->second.description;
    case 6:
        return ports.extract(anyOf(ports)).mapped().description;
    case 7:
        return "10." + number(*filter.insert(anyOf(filter), std::ranges::max(filter) + 1)) + ".0.0";
    case 8:
        filter.erase(anyOf(filter));
        return ".0.0/16";
    default:
        std::rotate(filter.begin(), filter.end() - 1, filter.end());
        return "position 1";
    }
}

QByteArray SwitchModel::text(Syntax syntax, std::mt19937 &random, bool isShuffled) const
{
    const std::vector<Line> lines = isShuffled ? shuffled(linesOf(*this, syntax), random) : linesOf(*this, syntax);
    if (syntax == Syntax::JunosSet || syntax == Syntax::NvueSet) {
        QByteArray text;
        for (const Line &line : lines)
            text += (syntax == Syntax::JunosSet ? "set " : "nv set ") + line.words.join(' ') + '\n';
        return text;
    }
    const QByteArray body = nested(lines, 0, syntax);
    return syntax == Syntax::Sonic   ? '{' + body + "}\n"
        : syntax == Syntax::NvueYaml ? "- set:\n" + body
        : syntax == Syntax::Frr      ? "frr defaults datacenter\n" + body
        : syntax == Syntax::Eos      ? "! device: " + name + " (DCS-7060, EOS-4.30)\n" + body
                                     : body;
}

} // namespace fabricscope::test
