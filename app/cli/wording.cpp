#include "app/cli/wording.h"

#include "core/text.h"
#include "core/tr.h"

#include <QRegularExpression>

namespace fabricscope::cli {

namespace {

class Formatter : public CLI::Formatter
{
public:
    Formatter()
    {
        for (const auto &[key, text] : {std::pair("Usage", Tr::tr("Usage", "of a command")),
                                        {"Positionals", Tr::tr("Arguments")},
                                        {"Options", Tr::tr("Options")},
                                        {"OPTIONS", Tr::tr("OPTIONS")},
                                        {"SUBCOMMAND", Tr::tr("COMMAND")},
                                        {"REQUIRED", Tr::tr("REQUIRED")},
                                        {"Needs", Tr::tr("Needs", "another option")},
                                        {"Excludes", Tr::tr("Excludes")},
                                        {"TIME", Tr::tr("TIME")},
                                        {"DURATION", Tr::tr("DURATION")},
                                        {"FILE", Tr::tr("FILE")},
                                        {"FOLDER", Tr::tr("FOLDER")},
                                        {"PATH", Tr::tr("PATH")},
                                        {"PATTERN", Tr::tr("PATTERN")},
                                        {"SIZE", Tr::tr("SIZE")}})
            label(key, text.toStdString());
    }

    std::string make_group(std::string group, bool isPositional,
                           std::vector<const CLI::Option *> options) const override
    {
        return CLI::Formatter::make_group(get_label(group), isPositional, std::move(options));
    }
};

/// CLI11 words its errors itself, so the usual ones are recognised and worded again.
QString translatedProblem(const QString &problem)
{
    for (const auto &[pattern, text] :
         {std::pair("A subcommand is required", Tr::tr("A command is required")),
          {"(.+) is required", Tr::tr("%1 is required")},
          {"(.+) requires (.+)", Tr::tr("%1 requires %2")},
          {"(.+) excludes (.+)", Tr::tr("%1 excludes %2")},
          {"The following arguments? (?:was|were) not expected: (.+)", Tr::tr("This was not expected: %1")},
          {"(.+) not in range (.+) to (.+)", Tr::tr("%1 is not from %2 to %3")},
          {"(.+) not in (.+)", Tr::tr("%1 is not one of %2")},
          {"Could not convert: (.+?) = (.*)", Tr::tr("%1 cannot be %2")},
          {"(.+): 1 required .*missing", Tr::tr("%1 needs a value")},
          {"(.+): At Most 1 required .*", Tr::tr("%1 takes only one value")}}) {
        const QStringList parts
            = QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(problem).capturedTexts();
        if (parts.isEmpty())
            continue;
        QString worded = text;
        for (const QString &part : parts.sliced(1))
            worded = worded.arg(part);
        return worded;
    }
    return problem;
}

} // namespace

void translateWording(CLI::App &program)
{
    program.formatter(std::make_shared<Formatter>());
    program.group(Tr::tr("Commands", "of the command line").toStdString());
    program.set_help_flag("-h,--help", Tr::tr("Show this help").toStdString());
    program.failure_message([](const CLI::App *app, const CLI::Error &error) {
        // For a misspelt command, CLI11 only says that one is required.
        const std::vector<std::string> unknown = app->remaining();
        const QString problem = app->get_subcommands().empty() && !unknown.empty()
            ? Tr::tr("This was not expected: %1").arg(printable(toQString(unknown.front())))
            : translatedProblem(printable(error.what()));
        return QString("%1\n%2\n").arg(problem, Tr::tr("Run with --help for more information.")).toStdString();
    });
}

} // namespace fabricscope::cli
