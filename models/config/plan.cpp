#include "config/plan.h"

#include "config/grammar.h"
#include "config/matcher.h"
#include "config/wording.h"
#include "core/error.h"
#include "core/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace fabricscope::config {

namespace {

/// For Junos and NVUE.
class SetPlan
{
public:
    SetPlan(const Tree &from, const Tree &to)
        : m_matcher(from, to, Devices::Same)
        , m_isJunos(to.dialect() == Dialect::Junos)
    {
        visit(Matcher::roots);
    }

    std::string text() const { return m_removals + m_additions; }

private:
    std::string quoted(std::string_view word) const
    {
        if (!m_isJunos)
            return shellWord(toQString(word)).toStdString();
        return word.empty() || word.find_first_of(" \t\n;{}[]#\"'|&()$^*?<>!\\") != std::string_view::npos
            ? '"' + std::string(word) + '"'
            : std::string(word);
    }

    std::string command(const char *verb, const Tree &tree, StatementId id) const
    {
        std::string text = verb;
        for (const StatementId each : lineageOf(tree, id))
            text.append(" ").append(tree[each].text == "*" && m_isJunos ? "*" : quoted(tree[each].text));
        return text;
    }

    void remove(StatementId id)
    {
        const Tree &tree = m_matcher.before();
        const bool isMark = tree[id].text == inactiveMark;
        m_removals += planLine(command(isMark          ? "activate"
                                           : m_isJunos ? "delete"
                                                       : "nv unset",
                                       tree, isMark ? tree[id].parent : id),
                               "#");
    }

    void add(StatementId id)
    {
        const Tree &tree = m_matcher.after();
        for (const StatementId leaf : leavesOf(tree, id)) {
            const bool isMark = tree[leaf].text == inactiveMark;
            const StatementId parent = tree[leaf].parent;
            if (isMark && leaf != id && tree[parent].firstChild == leaf)
                m_additions += planLine(command("set", tree, parent), "#");
            m_additions += planLine(command(isMark          ? "deactivate"
                                                : m_isJunos ? "set"
                                                            : "nv set",
                                            tree, isMark ? parent : leaf),
                                    "#");
        }
    }

    void change(const Match &match)
    {
        const Tree &tree = m_matcher.before();
        const Statement &parent = tree[tree[match.before].parent];
        // NVUE unsets a value by its name.
        if (!takesOneValue(parent.text))
            remove(!m_isJunos && parent.firstChild == parent.lastChild && parent.parent ? tree[match.before].parent
                                                                                        : match.before);
        add(match.after);
    }

    /// What Junos adds goes last, so anything that belongs earlier is then inserted.
    void putInOrder(const std::vector<Match> &children)
    {
        const Tree &tree = m_matcher.after();
        const auto isKept = [](const Match &match) { return match.kind == Match::Kind::Same; };
        const auto isThere
            = [&](const Match &match) { return isKept(match) && !orderGroupOf(tree, match.after).empty(); };
        const bool hasMoves = std::ranges::count(children, Match::Kind::Moved, &Match::kind) > 0;
        const auto lastThere = std::find_if(children.rbegin(), children.rend(), isThere).base();
        StatementId previous;
        for (auto child = children.begin(); child != (hasMoves ? children.end() : lastThere); ++child) {
            if (!child->after || orderGroupOf(tree, child->after).empty())
                continue;
            const std::string_view keyword = tree[tree[child->after].parent].text;
            const StatementId other = previous ? previous : std::ranges::find_if(children, isThere)->after;
            if (!isKept(*child))
                m_additions += command("insert", tree, child->after) + (previous ? " after " : " before ")
                    + (isAmong(keyword, " term policy rule ") ? std::string(keyword) + ' ' : "")
                    + quoted(tree[other].text) + '\n';
            previous = child->after;
        }
    }

    void visit(const Match &pair)
    {
        const std::vector<Match> children = m_matcher.childrenOf(pair);
        for (const Match &child : children) {
            if (child.kind == Match::Kind::Removed)
                remove(child.before);
            else if (child.kind == Match::Kind::Added)
                add(child.after);
            else if (child.kind == Match::Kind::Changed)
                change(child);
            else
                visit(child);
        }
        if (m_isJunos)
            putInOrder(children);
    }

    Matcher m_matcher;
    bool m_isJunos;
    std::string m_removals;
    std::string m_additions;
};

QJsonValue jsonOf(const Tree &tree, StatementId id)
{
    const std::vector<StatementId> children = tree.childrenOf(id);
    const Statement::Form form = children.empty() ? Statement::Form::Key : tree[children.front()].form;
    QJsonArray array;
    QJsonObject object;
    for (const StatementId child : children) {
        if (form == Statement::Form::Key)
            object.insert(toQString(tree[child].text), jsonOf(tree, child));
        else
            array.append(toQString(tree[child].text));
    }
    // Tables hold entries, and entries hold fields, so a field with nothing in it is a list.
    const bool isObject = form == Statement::Form::Key && (!children.empty() || lineageOf(tree, id).size() < 3);
    return isObject ? object : form == Statement::Form::Value ? array.first() : QJsonValue(array);
}

void addOperation(std::vector<QJsonObject> &patch, const char *name, const Tree &tree, StatementId id)
{
    QString pointer;
    for (const StatementId each : lineageOf(tree, id))
        pointer += '/' + toQString(tree[each].text).replace('~', "~0").replace('/', "~1");
    QJsonObject operation{{"op", name}, {"path", pointer}};
    if (name != std::string_view("remove"))
        operation["value"] = jsonOf(tree, id);
    // RFC 6902 has members that it does not know ignored, and a failed test stops the whole patch.
    if (holdsSecret(viewOf(QJsonDocument(operation).toJson())))
        operation = {{"op", "test"}, {"path", pointer}, {"value", "masked"}, {"set_by_hand", operation}};
    if (patch.empty() || patch.back() != operation)
        patch.push_back(operation);
}

} // namespace

bool holdsSecret(std::string_view text)
{
    return containsText(text, "masked-");
}

std::string planLine(const std::string &command, std::string_view commentMark)
{
    if (!holdsSecret(command))
        return command + '\n';
    return std::string(commentMark) + ' '
        + Tr::tr("Set by hand, with the real secret: %1").arg(toQString(command).simplified()).toStdString() + '\n';
}

std::string setPlan(const Tree &from, const Tree &to)
{
    return SetPlan(from, to).text();
}

std::string jsonPatch(const Tree &from, const Tree &to)
{
    std::vector<QJsonObject> patch;
    const Matcher matcher(from, to, Devices::Same);
    for (const Match &match : matcher.differences()) {
        const auto isValue
            = [](const Tree &tree, StatementId id) { return id && tree[id].form != Statement::Form::Key; };
        if (isValue(from, match.before) || isValue(to, match.after)) {
            const Tree &tree = matcher.treeOf(match);
            StatementId field = Tree::root;
            for (const StatementId each : lineageOf(tree, tree[Matcher::idOf(match)].parent))
                field = to.find(field, tree[each].text);
            addOperation(patch, "replace", to, field);
            continue;
        }
        if (match.before)
            addOperation(patch, "remove", from, match.before);
        if (match.after)
            addOperation(patch, "add", to, match.after);
    }
    std::string text;
    for (const QJsonObject &operation : patch)
        text.append(text.empty() ? "[\n  " : ",\n  ")
            .append(viewOf(QJsonDocument(operation).toJson(QJsonDocument::Compact)));
    return text.empty() ? "[]\n" : text + "\n]\n";
}

std::string planFor(const Tree &from, const Tree &to)
{
    if (from.isCutShort || to.isCutShort)
        refuse(Tr::tr("One of the configs seems to be cut short, and a plan from it could remove what it lacks."));
    if (fileKindOf(to.dialect()) == Dialect::CiscoStyle)
        return commandPlan(from, to);
    if (to.dialect() == Dialect::Junos || to.dialect() == Dialect::Nvue)
        return setPlan(from, to);
    if (to.dialect() != Dialect::Sonic)
        refuse(Tr::tr("Plans are written for FRR, NVUE, EOS, NX-OS, Junos and SONiC, not for %1.")
                   .arg(titleOf(to.dialect())));
    return jsonPatch(from, to);
}

} // namespace fabricscope::config
