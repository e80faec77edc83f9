#pragma once

#include "app/cli/commands.h"

#include <CLI/CLI.hpp>

namespace fabricscope::cli {

/// The commands and their options.
class CommandLine
{
public:
    CommandLine();

    /// The exit status.
    int run(int argc, char **argv);

private:
    using Run = Completion (*)(const Arguments &, Console &);

    template <class Target>
    static CLI::Option *text(CLI::App &command, const char *name, Target &target, const QString &help)
    {
        return command.add_option_function<std::string>(
            name, [&target](const std::string &value) { target = toQString(value); }, help.toStdString());
    }

    /// CLI11 would read "010" as octal.
    static std::string withoutLeadingZeros(std::string number);

    template <class Target>
    static CLI::Option *number(CLI::App &command, const char *name, Target &target, const QString &help)
    {
        return command.add_option(name, target, help.toStdString())->transform(withoutLeadingZeros);
    }

    static CLI::Option *flag(CLI::App &command, const char *name, bool &target, const QString &help);
    static CLI::Option *texts(CLI::App &command, const char *name, QStringList &target, const QString &help);
    /// One value each time that it is given.
    static CLI::Option *repeated(CLI::App &command, const char *name, QStringList &target, const QString &help);

    template <class Target, class Enum = Target>
    static CLI::Option *choice(CLI::App &command, const char *name, Target &target,
                               const std::map<std::string, Enum> &choices, const QString &help)
    {
        return command
            .add_option_function<std::string>(
                name, [&target, choices](const std::string &value) { target = choices.at(value); }, help.toStdString())
            ->check(CLI::IsMember(choices));
    }

    CLI::App &caselessCommand(const char *name, Run run, const QString &help);
    CLI::App &command(const char *name, Run run, const QString &help);
    /// One that is about an incident.
    CLI::App &incidentCommand(const char *name, Run run, const QString &help);
    void addWindow(CLI::App &command);
    void addSources(CLI::App &command);
    void addRouting(CLI::App &command);
    void addRoutingMode(CLI::App &command);
    void addWriters();
    void addQuestions();
    void addSurveys();
    void addDrift();
    void addIncidents();
    void addExports();
    void addCapacity();
    void addReview();
    void addWatch();
    /// One that lists, shows, adds, changes and removes records of that kind.
    template <class Record>
    CLI::App &filedCommand(const char *name, Run run, const QString &help);

    CLI::App m_app;
    Arguments m_arguments;
    Run m_run = nullptr;
};

} // namespace fabricscope::cli
