#include "app/cli/completion.h"

#include "core/text.h"

#include <QRegularExpression>
#include <QTimeZone>

namespace fabricscope::cli {

namespace {

/// Where a command line has got to.
struct Position
{
    const CLI::App *command = nullptr;
    const CLI::Option *awaitsValue = nullptr;
    std::size_t argumentCount = 0;
};

/// Its own, and the program's.
std::vector<const CLI::Option *> optionsOf(const CLI::App &command)
{
    std::vector<const CLI::Option *> options = command.get_options(&CLI::Option::nonpositional);
    if (const CLI::App *program = command.get_parent())
        std::ranges::copy_if(program->get_options(), std::back_inserter(options),
                             [program](const CLI::Option *option) { return option != program->get_help_ptr(); });
    return options;
}

const CLI::Option *optionWithValue(const CLI::App &command, const QString &name)
{
    for (const CLI::Option *option : optionsOf(command)) {
        if (option->check_name(name.toStdString()) && option->get_items_expected_max() > 0)
            return option;
    }
    return nullptr;
}

Position positionAfter(const CLI::App &program, const QStringList &words)
{
    Position position{&program};
    for (const QString &word : words) {
        if (std::exchange(position.awaitsValue, nullptr))
            continue;
        const auto named = position.command->get_subcommands(
            [&word](const CLI::App *command) { return command->check_name(word.toStdString()); });
        if (word.size() > 1 && word.startsWith('-'))
            position.awaitsValue = optionWithValue(*position.command, word);
        else if (!named.empty())
            position.command = named.front();
        else
            ++position.argumentCount;
    }
    return position;
}

std::optional<QStringList> valuesOf(const CLI::Option &option)
{
    static const QRegularExpression path("^(FILE|FOLDER|PATH|CASE)");
    const QString type = toQString(option.get_type_name());
    if (type.contains(path) || isAmong(option.get_name(), " case paths file other a b "))
        return std::nullopt;
    QStringList values = choicesOf(option);
    if (type == "ZONE")
        std::ranges::copy(QTimeZone::availableTimeZoneIds(), std::back_inserter(values));
    return values;
}

std::optional<QStringList> candidatesAt(const Position &position, bool wantsOption)
{
    if (position.awaitsValue)
        return valuesOf(*position.awaitsValue);
    const auto arguments = position.command->get_options(&CLI::Option::get_positional);
    if (!wantsOption && !arguments.empty()) {
        if (position.argumentCount < arguments.size())
            return valuesOf(*arguments[position.argumentCount]);
        if (arguments.back()->get_items_expected_max() > 1)
            return valuesOf(*arguments.back());
    }
    QStringList found;
    for (const CLI::App *command :
         wantsOption ? std::vector<const CLI::App *>() : position.command->get_subcommands({})) {
        found.append(toQString(command->get_name() + '\t' + command->get_description()));
        for (const std::string &alias : command->get_aliases())
            found.append(toQString(alias + '\t' + command->get_description()));
    }
    if (found.isEmpty()) {
        for (const CLI::Option *option : optionsOf(*position.command))
            found.append(toQString(option->get_name() + '\t' + option->get_description()));
    }
    return found;
}

} // namespace

QStringList choicesOf(const CLI::Option &option)
{
    // CLI11 tells them only in the name of the type: "TEXT:{a,b}" from a check, or our own "a|b".
    static const QRegularExpression listed(R"((?<=\{).+(?=\})|^[a-z][^A-Z]*\|[^A-Z]+$)");
    static const QRegularExpression separator("[,|]");
    return listed.match(toQString(option.get_type_name())).captured().split(separator, Qt::SkipEmptyParts);
}

std::optional<QStringList> completions(const CLI::App &program, QStringList words)
{
    const QString typed = words.isEmpty() ? QString() : words.takeLast();
    const QString prefix = typed.left(typed.startsWith("--") ? typed.indexOf('=') + 1 : 0); // of "--as=golden"
    if (!prefix.isEmpty())
        words.append(prefix.chopped(1));
    std::optional<QStringList> found = candidatesAt(positionAfter(program, words), typed.startsWith('-'));
    if (found) {
        for (QString &each : *found)
            each.prepend(prefix);
        found->removeIf([&typed](const QString &each) { return !each.startsWith(typed); });
    }
    return found;
}

} // namespace fabricscope::cli
