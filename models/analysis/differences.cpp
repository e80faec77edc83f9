#include "analysis/differences.h"

#include "analysis/diagnosis/rules.h"

#include <cmath>

namespace fabricscope {

namespace {

using Kind = PropertyTraits::Kind;

QString titleOf(const NodeProfile::Key &key)
{
    const QString title = traitsOf(key.property).title;
    const bool readsOn
        = key.property == Property::Xid || key.property == Property::Affinity || key.property == Property::ClockHeld;
    return key.detail.isEmpty() ? title : title + (readsOn ? " " : ": ") + key.detail;
}

double numberIn(const QString &text)
{
    return text.section(' ', 0, 0).toDouble();
}

bool isWorthTelling(Kind kind, const NodeProfile::Value *ours, const NodeProfile::Value *theirs, bool haveBothLooked)
{
    switch (kind) {
    case Kind::Identity:
        return false;
    case Kind::Setting:
        return ours && theirs && ours->text != theirs->text;
    case Kind::Listed:
        return ours && theirs ? ours->text != theirs->text : haveBothLooked;
    case Kind::Fault:
        return ours && (!theirs || ours->text != theirs->text);
    case Kind::Count: // totals are of unknown age, so only a wide gap means anything
        return ours && haveBothLooked && numberIn(ours->text) > 10 * (theirs ? numberIn(theirs->text) : 0);
    case Kind::Measurement:
        return ours && theirs
            && std::abs(numberIn(ours->text) - numberIn(theirs->text)) > 0.05 * numberIn(theirs->text);
    }
    return false;
}

void compareFacts(const NodeProfile &node, const NodeProfile &reference, std::vector<Difference> &differences)
{
    auto all = node.facts;
    all.insert(reference.facts.begin(), reference.facts.end());
    for (const auto &[key, any] : all) {
        const auto valueIn = [&, &wanted = key](const NodeProfile &profile) {
            const auto found = profile.facts.find(wanted);
            return found == profile.facts.end() ? nullptr : &found->second;
        };
        const NodeProfile::Value *ours = valueIn(node);
        const NodeProfile::Value *theirs = valueIn(reference);
        const PropertyTraits traits = traitsOf(key.property);
        if (isWorthTelling(traits.kind, ours, theirs,
                           node.formats.contains(any.format) && reference.formats.contains(any.format)))
            differences.push_back({key.part, titleOf(key), ours ? ours->text : QString(),
                                   theirs ? theirs->text : QString(), traits.weight});
    }
}

/// A signal that can convict weighs as much here, if it differs in the direction of a fault.
double weightOf(const Signal &signal, bool isHigher)
{
    double weight = 0.2;
    for (const Rule &rule : faultRules()) {
        if (rule.signal == signal.key && (rule.test == Rule::Test::Falls) != isHigher && rule.test != Rule::Test::Stops)
            weight = std::max(weight, rule.weight);
    }
    return weight;
}

/// How far apart two healthy parts may be.
double toleranceFor(const Signal &signal, double level)
{
    switch (signal.unit) {
    case Unit::Code:
    case Unit::Bits:
        return 0;
    case Unit::Celsius:
        return 10;
    case Unit::Megahertz:
        return level / 20;
    case Unit::PerSecond:
        return std::max(0.1, level / 2);
    case Unit::Percent:
        return std::max(3.0, level / 10);
    case Unit::Seconds:
        return level / 3;
    default:
        return level / 6;
    }
}

void compareDistributions(const Catalogue &catalogue, const NodeProfile &node, const NodeProfile &reference,
                          std::vector<Difference> &differences)
{
    // The median, else the tails, in which a fault that began late shows. p99 is too few samples to judge by.
    constexpr std::array<std::size_t, 3> judged{1, 2, 0};
    for (const auto &[key, ours] : node.distributions) {
        const auto theirs = reference.distributions.find(key);
        if (theirs == reference.distributions.end())
            continue;
        const Signal &signal = catalogue[key.first];
        for (const std::size_t i : judged) {
            const double value = ours.quantiles.at(i);
            const double usual = theirs->second.quantiles.at(i);
            const double level = std::max({std::abs(value), std::abs(usual), std::abs(ours.median())});
            if (std::abs(value - usual) <= toleranceFor(signal, level))
                continue;
            differences.push_back(
                {key.second, QString("%1, p%2").arg(signal.title, QString::number(100 * Distribution::fractions.at(i))),
                 readingText(signal, value), readingText(signal, usual),
                 weightOf(signal, value > usual) * (0.9 + std::abs(value - usual) / level / 10)});
            break;
        }
    }
}

/// The quietest rail's traffic as a share of the busiest's.
std::optional<double> railSymmetryOf(const Catalogue &catalogue, const NodeProfile &profile)
{
    std::vector<double> medians;
    for (const auto &[key, distribution] : profile.distributions) {
        if (key.first == catalogue.find(u"port.transmit")
            && profile.facts.contains({Property::LinkRate, key.second, Tr::tr("in the fabric")}))
            medians.push_back(distribution.median());
    }
    return medians.size() > 1 && std::ranges::max(medians) > 0
        ? std::optional(std::ranges::min(medians) / std::ranges::max(medians))
        : std::nullopt;
}

} // namespace

std::vector<Difference> differencesBetween(const Catalogue &catalogue, const NodeProfile &node,
                                           const NodeProfile &reference)
{
    std::vector<Difference> differences;
    compareFacts(node, reference, differences);
    compareDistributions(catalogue, node, reference, differences);
    if (const auto ours = railSymmetryOf(catalogue, node), theirs = railSymmetryOf(catalogue, reference);
        ours && theirs && *ours < *theirs - 0.15)
        differences.push_back({{},
                               Tr::tr("Quietest rail against the busiest"),
                               valueText(100 * *ours, Unit::Percent),
                               valueText(100 * *theirs, Unit::Percent),
                               0.6});
    std::ranges::stable_sort(differences, std::greater<>(), &Difference::weight);
    return differences;
}

std::vector<Difference> faultsOf(const NodeProfile &node)
{
    std::vector<Difference> faults;
    compareFacts(node, {}, faults);
    std::ranges::stable_sort(faults, std::greater<>(), &Difference::weight);
    return faults;
}

} // namespace fabricscope
