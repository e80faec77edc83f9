#pragma once

#include "config/tree.h"

namespace fabricscope::config {

// What devices make of their statements.

/// Stands under what Junos has deactivated.
constexpr std::string_view inactiveMark = "(inactive)";

/// In a word tree: a second value under this word replaces the first.
bool takesOneValue(std::string_view keyword);
/// Adds a word of a set command.
StatementId addWord(Tree &tree, StatementId parent, std::string_view word);

/// Siblings of one group are tried in order. Empty for a statement whose place does not matter.
std::string_view orderGroupOf(const Tree &tree, StatementId id);

/// What a command sets, apart from the value that it sets it to.
struct Setting
{
    std::string key;
    bool isReplaced = true; // by giving the command again, with no need to remove the old one
};

/// For configs that are lists of commands. Without knowledge of the command, the key is all of it but a leading "no".
Setting settingOf(Dialect dialect, std::string_view command);

/// The port or other interface that a statement is about, if any.
std::string_view portOf(const Tree &tree, StatementId id);
/// The same for "Et1" and "Ethernet1", or for "Eth1/3" and "ethernet 1/3".
std::string portKey(std::string_view name);
/// Empty if it has none, or only its maker's default.
std::string_view hostnameOf(const Tree &tree);

} // namespace fabricscope::config
