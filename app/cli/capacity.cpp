#include "analysis/incident/situation.h"
#include "app/cli/capacityjson.h"
#include "app/cli/commands.h"
#include "casefile/userdata.h"
#include "workspace/capacityexport.h"
#include "workspace/requestfields.h"

namespace fabricscope::cli {

namespace {

constexpr std::size_t mostShown = 50;

const QStringList &hourGroupings()
{
    static const QStringList names{"tenant", "cluster", "week", "job"};
    return names;
}

CapacityQuestion questionOf(const Cloud &cloud, const Arguments &arguments, Console &console)
{
    const Arguments::CapacityOptions &own = arguments.capacity;
    CapacityQuestion question{
        .moment = console.time(arguments.at), .job = arguments.job.trimmed(), .zone = console.zone()};
    if (!arguments.from.isEmpty() || !arguments.to.isEmpty())
        question.period = console.window(usualPeriod(cloud));
    question.price = Price::parse(own.price ? *own.price : readUserData(arguments.casePath).value(priceName));
    if (groupingNames().contains(own.by))
        question.grouping = Grouping(groupingNames().indexOf(own.by));
    else if (!own.by.isEmpty() && !hourGroupings().contains(own.by))
        refuse(Tr::tr("--by takes one of %1.").arg((groupingNames() + hourGroupings()).join(", ")));
    const Request request = withFields(
        cloud,
        {own.gpus.value_or(std::max(1, own.gpusPerNode)), own.gpusPerNode, own.wantsWholeNodes, false, own.within},
        own.typed);
    // A script gets the answer to just what it asked.
    if (own.gpus || request != Request() || arguments.json)
        question.request = request;
    return question;
}

void listBehind(const Ledger &ledger, const HoursWords &words, const Arguments &arguments, const Console &console)
{
    const Arguments::CapacityOptions &own = arguments.capacity;
    if (!own.category.isEmpty() && !spentNames().contains(own.category))
        refuse(Tr::tr("--category takes one of %1.").arg(spentNames().join(", ")));
    const HoursFilter filter{own.category.isEmpty() ? std::nullopt
                                                    : std::optional(Spent(spentNames().indexOf(own.category))),
                             own.typed.tenant.isEmpty() ? std::nullopt : std::optional(own.typed.tenant)};
    const std::vector<const Ledger::Entry *> entries = entriesBehind(ledger, filter);
    console.answer(
        [&](JsonWriter &json) {
            json.object([&] {
                json.key("entries").objects(entries, [&](const Ledger::Entry *entry) {
                    json.field("kind", entry->job ? "job" : entry->node ? "node" : "reservation");
                    json.field("name", words.nameOf(*entry).content);
                    json.field("tenant", entry->tenant());
                    writeHours(json, entry->hours);
                });
            });
        },
        [&] {
            Table table{words.entryColumns()};
            for (const Ledger::Entry *entry : entries | std::views::take(mostShown))
                table.rows.push_back(words.entryRow(*entry, filter));
            return orElse(table, Tr::tr("There are no such hours."));
        });
}

void answerReview(const Cloud &cloud, const CapacityQuestion &question, const Arguments &arguments,
                  const Console &console)
{
    const Arguments::CapacityOptions &own = arguments.capacity;
    const auto review = reviewCapacity(cloud, question.period ? *question.period : usualPeriod(cloud), question.zone);
    const HoursWords words(cloud.inventory(), review->ledger, question.price, question.zone);
    if (!own.typed.tenant.isEmpty())
        checkTenant(cloud, own.typed.tenant);
    if (!own.category.isEmpty() || !own.typed.tenant.isEmpty()) {
        listBehind(review->ledger, words, arguments, console);
        return;
    }
    const auto by = Ledger::By(std::max<qsizetype>(0, hourGroupings().indexOf(own.by)));
    std::vector<Ledger::Group> groups = review->ledger.groupedBy(by);
    console.answer(
        [&](JsonWriter &json) {
            json.object([&] {
                if (review->ledger.pool->gpuCount > 0) {
                    CapacityQuestion atEnd = question;
                    atEnd.moment = question.moment.value_or(review->ledger.period.to);
                    writePlacement(json, cloud, atEnd, placementFor(cloud, atEnd));
                }
                writeReview(json, cloud.inventory(), *review, words);
                json.key("hours_by").objects(groups, [&](const Ledger::Group &group) {
                    json.field("name", group.name);
                    writeHours(json, group.hours);
                });
            });
        },
        [&] {
            groups.resize(std::min(groups.size(), mostShown));
            return hourGroupings().contains(own.by) ? Document{words.headline(), words.groupTable(groups, by)}
                                                    : capacityPage(cloud, question).body;
        });
}

} // namespace

Completion runCapacity(const Arguments &arguments, Console &console)
{
    const Arguments::CapacityOptions &own = arguments.capacity;
    const auto cloud = openCloud(arguments.casePath);
    const CapacityQuestion question = questionOf(*cloud, arguments, console);
    if (!arguments.output.isEmpty() || !arguments.folder.isEmpty()) {
        QStringList files
            = arguments.folder.isEmpty() ? QStringList() : exportCapacityCharts(*cloud, question, arguments.folder);
        if (!arguments.output.isEmpty())
            files.prepend(exportCapacity(*cloud, arguments.casePath, question, arguments.output).path);
        console.answerWithFiles(files);
    } else if (own.isReview || question.period || own.price || !own.category.isEmpty()
               || hourGroupings().contains(own.by)) {
        answerReview(*cloud, question, arguments, console);
    } else {
        const Placement placement = placementFor(*cloud, question);
        console.answer(
            [&](JsonWriter &json) { json.object([&] { writePlacement(json, *cloud, question, placement); }); },
            [&] { return placementReport(*cloud, question, placement); });
    }
    return Completion::Whole;
}

} // namespace fabricscope::cli
