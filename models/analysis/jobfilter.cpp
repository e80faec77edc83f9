#include "analysis/jobfilter.h"

#include "core/containers.h"

#include "evidence/jobfields.h"

#include <QProcess>
#include <QRegularExpression>

namespace fabricscope {

namespace {

using Test = std::function<bool(const Job &)>;

bool hasText(const QString &field, const QString &text)
{
    return field.contains(text, Qt::CaseInsensitive);
}

Test countTest(std::optional<int> JobRecord::*field, const QString &relation, const QString &value)
{
    bool isNumber = false;
    const int limit = value.toInt(&isNumber);
    if (!isNumber)
        refuse(Tr::tr("\"%1\" is not a whole number.").arg(value));
    const bool allowsEqual = relation.endsWith('=') || relation == ":";
    return [=](const Job &job) {
        const std::optional<int> count = job.*field;
        return count && (*count == limit ? allowsEqual : relation.startsWith(*count < limit ? '<' : '>'));
    };
}

Test wordTest(const QString &word)
{
    const bool mayBeNode = word.front().isLetter() && std::ranges::any_of(word, [](QChar c) { return c.isDigit(); });
    return
        [word, mayBeNode, state = parseJobState(word.size() > 3 ? word.toStdString() : std::string())](const Job &job) {
            return job.id.startsWith(word) || hasText(job.name, word) || hasText(job.account, word)
                || hasText(job.customer, word) || hasText(job.user, word) || job.state == state
                || hasText(job.nodeList, word) || (mayBeNode && job.ranOn(word));
        };
}

Test parseTerm(const QString &term)
{
    static const QRegularExpression form(R"(^([A-Za-z]+)(:|>=|<=|=|>|<)(.*)$)");
    const QRegularExpressionMatch match = form.match(term);
    if (!match.hasMatch())
        return wordTest(term);
    const QString field = match.captured(1).toLower();
    const QString value = match.captured(3);
    if (value.isEmpty())
        return [](const Job &) { return true; }; // still being typed
    if (field == "gpus" || field == "nodes")
        return countTest(field == "gpus" ? &JobRecord::gpuCount : &JobRecord::nodeCount, match.captured(2), value);
    if (field == "node")
        return [value](const Job &job) { return job.ranOn(value); };
    if (field == "tenant")
        return [value](const Job &job) { return hasText(job.tenant(), value); };
    if (field == "state")
        return [value](const Job &job) { return jobStateName(job.state).startsWith(value, Qt::CaseInsensitive); };
    static const std::map<QString, QString JobRecord::*> texts{{"id", &JobRecord::id},
                                                               {"name", &JobRecord::name},
                                                               {"user", &JobRecord::user},
                                                               {"partition", &JobRecord::partition}};
    if (!texts.contains(field))
        refuse(
            Tr::tr(
                "Jobs have no field \"%1\". Filter by id, name, tenant, user, partition, state, node, nodes or gpus.")
                .arg(field));
    return [member = texts.at(field), value](const Job &job) { return hasText(job.*member, value); };
}

} // namespace

std::vector<const Job *> filterJobs(const std::vector<Job> &jobs, const QString &filter)
{
    std::vector<Test> tests;
    for (const QString &term : QProcess::splitCommand(filter))
        tests.push_back(parseTerm(term));
    std::vector<const Job *> found;
    for (const Job &job : jobs) {
        if (std::ranges::all_of(tests, [&job](const Test &test) { return test(job); }))
            found.push_back(&job);
    }
    std::ranges::stable_sort(found, std::greater<>(), [](const Job *job) {
        const bool isRunning = job->state == JobState::Running;
        return std::tuple(isRunning, isRunning ? job->gpuCount : std::nullopt, job->start ? job->start : job->submit);
    });
    return found;
}

} // namespace fabricscope
