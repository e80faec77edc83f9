#include "app/cli/manual.h"

#include "app/cli/completion.h"
#include "app/windowoptions.h"
#include "core/text.h"

#include <iostream>

namespace fabricscope::cli {

namespace {

std::unique_ptr<CLI::App> windowProgram()
{
    auto window = std::make_unique<CLI::App>("", "fabricscope");
    window->set_help_flag();
    window->add_option("paths")->description(windowPathsHelp().toStdString())->expected(1, -1);
    for (const QCommandLineOption &option : windowOptions()) {
        QStringList names;
        for (const QString &name : option.names())
            names.append((name.size() > 1 ? "--" : "-") + name);
        CLI::Option *added
            = window->add_flag(names.join(',').toStdString())->description(option.description().toStdString());
        if (!option.valueName().isEmpty())
            added->expected(1)->type_name(
                (names.contains("--view") ? viewNames().join('|') : option.valueName()).toStdString());
    }
    return window;
}

QString roff(const std::string &text)
{
    QString escaped = "\\&"; // a leading full stop would be a request
    for (const QChar letter : toQString(text)) {
        escaped += letter == '\\'     ? QString("\\e")
            : letter == '-'           ? QString("\\-")
            : letter == '\''          ? QString("\\(aq")
            : letter.unicode() > 0x7e ? QString::asprintf("\\[u%04X]", letter.unicode())
                                      : letter;
    }
    return escaped;
}

QString argumentName(const CLI::Option &argument)
{
    return "\\fI" + roff(argument.get_name()) + "\\fR" + (argument.get_items_expected_max() > 1 ? "..." : "");
}

QString entryOf(const CLI::Option &option)
{
    const QStringList choices = choicesOf(option);
    QString term = argumentName(option);
    if (option.nonpositional()) {
        const QString names = toQString(option.get_name(false, true)).section('{', 0, 0).replace(",", ", ");
        const QString type = toQString(option.get_type_name()).section(':', 0, 0);
        term = "\\fB" + roff(names.toStdString()) + "\\fR";
        if (option.get_items_expected_max() > 0)
            term += " \\fI" + roff(!choices.isEmpty() ? "WORD" : type.isEmpty() ? "TEXT" : type.toStdString()) + "\\fR";
    }
    QString help = toQString(option.get_description());
    if (!help.endsWith('.'))
        help += '.';
    if (!choices.isEmpty() && !help.contains(choices.join(", ")))
        help += " One of: " + choices.join(", ") + '.';
    if (!option.get_default_str().empty() && option.get_items_expected_max() > 0)
        help += " Default: " + toQString(option.get_default_str()) + '.';
    if (option.get_required() && option.nonpositional())
        help += " Required.";
    return ".TP\n" + term + '\n' + roff(help.toStdString()) + '\n';
}

/// The part of a man page that lists options and commands. Man pages are in English.
QString manualOf(const CLI::App &program)
{
    QString page = ".SH OPTIONS\n";
    for (const CLI::Option *option : program.get_options())
        page += entryOf(*option);
    const std::vector<const CLI::App *> commands = program.get_subcommands({});
    if (!commands.empty())
        page += ".SH COMMANDS\n";
    for (const CLI::App *command : commands) {
        page += ".SS " + roff(command->get_name());
        for (const CLI::Option *argument : command->get_options(&CLI::Option::get_positional))
            page += argument->get_required() ? ' ' + argumentName(*argument) : " [" + argumentName(*argument) + ']';
        page += '\n' + roff(command->get_description()) + ".\n";
        for (const std::string &alias : command->get_aliases())
            page += "Also called " + roff(alias) + ".\n";
        for (const CLI::Option *option : command->get_options()) {
            if (option != command->get_help_ptr() && option->get_name() != "case")
                page += entryOf(*option);
        }
    }
    return page;
}

} // namespace

std::optional<int> describeProgram(const CLI::App &commands, const QStringList &arguments)
{
    if (arguments.size() < 2 || (arguments[0] != "--manual" && arguments[0] != "--complete"))
        return std::nullopt;
    const std::unique_ptr<CLI::App> window = windowProgram();
    const CLI::App &program = arguments[1].section('/', -1) == "fabricscope" ? *window : commands;
    if (arguments[0] == "--manual") {
        std::cout << manualOf(program).toStdString();
        return 0;
    }
    const std::optional<QStringList> found = completions(program, arguments.sliced(2));
    for (const QString &line : found.value_or(QStringList()))
        std::cout << line.toStdString() << '\n';
    return found ? 0 : 1; // on which the shell completes a path itself
}

} // namespace fabricscope::cli
