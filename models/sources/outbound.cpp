#include "sources/outbound.h"

#include "sources/backends.h"
#include "sources/credentials.h"
#include "sources/yaml.h"

namespace fabricscope {

namespace {

[[noreturn]] void reject(const YAML::Node &entry, const QString &path, const QString &message)
{
    fail(Error::Kind::Malformed, yaml::place(path, entry.Mark()), message);
}

Duration lengthIn(const YAML::Node &value, Duration usual)
{
    return value ? orFail(readDuration(yaml::text(value))) : usual;
}

Operator operatorIn(const YAML::Node &entry, const QString &path)
{
    const YAML::Node given = entry["operator"];
    Operator result{readSource(entry, path)};
    const SourceConfig &reader = result.reader;
    SourceConfig &writer = result.writer;
    writer = {.backend = reader.backend,
              .name = reader.name,
              .url = reader.url,
              .caFile = reader.caFile,
              .targets = reader.targets,
              .proxy = reader.proxy,
              .bastion = reader.bastion,
              .timeout = reader.timeout,
              .fallsBackOnUsualToken = false};
    if (stageOf(reader.backend) != Stage::Scheduler || !given.IsMap())
        reject(given, path, Tr::tr("Only Slurm and Kubernetes take an operator, which lists its own credential."));
    readConnection(given, path, {"max_nodes", "cooldown"}, writer);
    const bool isOtherLogin = reader.backend == Backend::SlurmCommands
        && std::tie(writer.bastion, writer.targets) != std::tie(reader.bastion, reader.targets);
    const bool isOtherUser = writer.url.isEmpty() && !(writer.kubeconfig + writer.context).isEmpty();
    if (!namesToken(writer) && !isOtherLogin && !isOtherUser && writer.certificateFile.isEmpty())
        reject(given, path,
               Tr::tr("An operator needs a credential of its own: a token, a certificate, a kubeconfig or another ssh "
                      "login."));
    // The kubeconfig's current context may be another cluster's.
    if (writer.kubeconfig.isEmpty() && writer.context.isEmpty())
        writer.context = reader.context;
    if (writer.kubeconfig.isEmpty())
        writer.kubeconfig = reader.kubeconfig;
    checkSource(writer);
    result.mostNodes = given["max_nodes"] ? given["max_nodes"].as<int>() : result.mostNodes;
    result.cooldown = lengthIn(given["cooldown"], result.cooldown);
    return result;
}

Destination destinationIn(const YAML::Node &entry, const QString &path)
{
    const QStringList kinds{"slack", "zendesk", "servicenow", "webhook"};
    const QString type = yaml::text(entry["type"]).toLower();
    const QString severity = entry["severity"] ? yaml::text(entry["severity"]).toLower() : "warning";
    if (!kinds.contains(type) || (severity != "warning" && severity != "critical"))
        reject(
            entry, path,
            Tr::tr("A destination's type is one of %1, and its severity warning or critical.").arg(kinds.join(", ")));
    Destination result{Destination::Kind(kinds.indexOf(type)),
                       {.name = type, .timeout = "30s", .fallsBackOnUsualToken = false},
                       severity == "warning"};
    readConnection(entry, path, {"type", "severity", "every", "times", "digest"}, result.connection);
    result.every = lengthIn(entry["every"], result.every);
    result.mostTimes = entry["times"] ? entry["times"].as<int>() : result.mostTimes;
    result.wantsDigest = entry["digest"] && entry["digest"].as<bool>();
    const QUrl url(result.connection.url, QUrl::StrictMode);
    if (result.kind == Destination::Kind::Slack
            ? !url.isEmpty() || !namesToken(result.connection)
            : !url.scheme().startsWith("http") || url.host().isEmpty() || !url.userInfo().isEmpty() || url.hasQuery())
        reject(
            entry, path,
            result.kind == Destination::Kind::Slack
                ? Tr::tr(
                      "Slack's URL is a secret, so give it as the token: in token_env, token_file or token_keychain.")
                : Tr::tr("A destination needs a url that starts with http:// or https://, without a user, password or "
                         "query."));
    return result;
}

} // namespace

std::vector<Operator> readOperators(const QString &path)
{
    std::vector<Operator> operators;
    yaml::withDocument(viewOf(readSmallFile(path)), path, [&](const YAML::Node &document) {
        for (const YAML::Node &entry : document["sources"]) {
            if (entry["operator"])
                operators.push_back(operatorIn(entry, path));
        }
    });
    return operators;
}

std::vector<Destination> readDestinations(const QString &path)
{
    std::vector<Destination> destinations;
    yaml::withDocument(viewOf(readSmallFile(path)), path, [&](const YAML::Node &document) {
        for (const YAML::Node &entry : document["notify"]) {
            const Destination added = destinationIn(entry, path);
            if (std::ranges::any_of(destinations, [&](const Destination &each) {
                    return each.connection.name == added.connection.name;
                }))
                reject(entry, path, Tr::tr("Two destinations of one type each need a name."));
            destinations.push_back(added);
        }
    });
    return destinations;
}

} // namespace fabricscope
