#include "evidence/runbook.h"

#include "core/text.h"

#include <QFile>

#include <yaml-cpp/yaml.h>

namespace fabricscope {

namespace {

RunbookStep stepOf(const YAML::Node &entry)
{
    const auto text = [&entry](const char *key) { return toQString(entry[key].as<std::string>("")).trimmed(); };
    for (const auto &field : entry) {
        if (!isAmong(field.first.Scalar(), " id layer command passes reads needs on_failure  "))
            refuse(Tr::tr("\"%1\" is not one of id, layer, command, passes, reads, needs and on_failure.")
                       .arg(toQString(field.first.Scalar())));
    }
    RunbookStep step{text("id"), text("layer"), text("command"), text("passes")};
    for (const std::string &format :
         entry["reads"] ? entry["reads"].as<std::vector<std::string>>() : std::vector<std::string>())
        step.reads.append(toQString(format));
    if (step.id.isEmpty() || step.layer.isEmpty())
        refuse(Tr::tr("Each step of a runbook needs an id and a layer."));
    const qsizetype decision = decisionNames().indexOf(entry["on_failure"] ? text("on_failure") : "escalate");
    if (decision < 0)
        refuse(Tr::tr("on_failure is one of %1.").arg(decisionNames().join(", ")));
    step.needs = text("needs");
    step.onFailure = Decision(decision);
    return step;
}

} // namespace

QStringList decisionNames()
{
    return {"continue", "escalate", "drain", "roll-back"};
}

Result<Runbook> parseRunbook(const QString &text)
{
    QFile builtIn(":/runbook.yaml");
    const QByteArray source = text.isEmpty() && builtIn.open(QIODevice::ReadOnly) ? builtIn.readAll() : text.toUtf8();
    try {
        return attempt([&] {
            const YAML::Node list = YAML::Load(source.toStdString());
            if (!list.IsSequence() || list.size() == 0)
                refuse(Tr::tr("A runbook is a list of steps; start each with a dash."));
            Runbook steps;
            for (const YAML::Node &entry : list) {
                RunbookStep step = stepOf(entry);
                if (std::ranges::find(steps, step.id, &RunbookStep::id) != steps.end())
                    refuse(Tr::tr("Two steps have the id \"%1\".").arg(step.id));
                if (text.isEmpty()) {
                    step.layer = Tr::tr(qUtf8Printable(step.layer));
                    step.passes = Tr::tr(qUtf8Printable(step.passes));
                }
                steps.push_back(std::move(step));
            }
            return steps;
        });
    } catch (const YAML::Exception &problem) {
        return malformed(Tr::tr("This is not a runbook (%1).").arg(toQString(problem.msg)));
    }
}

} // namespace fabricscope
