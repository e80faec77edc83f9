#include "views/common/shell.h"

#include "workspace/board.h"

namespace fabricscope {

namespace {

class Edit : public QUndoCommand
{
public:
    Edit(const QString &title, std::function<void()> redo, std::function<void()> undo)
        : QUndoCommand(title)
        , m_redo(std::move(redo))
        , m_undo(std::move(undo))
    {
    }

    void redo() override { m_redo(); }
    void undo() override { m_undo(); }

private:
    std::function<void()> m_redo;
    std::function<void()> m_undo;
};

} // namespace

struct Shell::Searchable
{
    std::shared_ptr<const Cloud> cloud;
    Lazy<SearchIndex> index;
};

Shell::Shell(Workspace &workspace, QWidget *window)
    : workspace(workspace)
    , finder(*new Finder(window))
{
    connect(&workspace, &Workspace::finished, this, &Shell::remarked);
    connect(&workspace, &Workspace::cloudChanged, this, [this] {
        if (!m_searchable || m_searchable->cloud != this->workspace.cloud())
            QThreadPool::globalInstance()->start(
                [old = std::exchange(m_searchable, std::make_shared<const Searchable>(this->workspace.cloud()))] { });
    });
}

void Shell::edit(const QString &title, std::function<void()> redo, std::function<void()> undo)
{
    edits.push(new Edit(title, std::move(redo), std::move(undo)));
}

void Shell::editUserData(const QString &title, const QString &name, const QString &value)
{
    if (const QString before = workspace.userData(name); before != value)
        edit(
            title, [this, name, value] { workspace.setUserData(name, value); },
            [this, name, before] { workspace.setUserData(name, before); });
}

QString Shell::incidentId() const
{
    const std::vector<Incident> incidents = journal().incidents();
    const auto chosen = std::ranges::find(incidents, navigation.place().incident, &Incident::id);
    return chosen != incidents.end() ? chosen->id : incidents.empty() ? QString() : incidents.back().id;
}

void Shell::record(Entry entry)
{
    entry.incident = entry.id.isEmpty() ? incidentId() : entry.incident;
    const JournalRow row = journal().record(entry, currentAuthor());
    editUserData(entry.isRemoved ? Tr::tr("remove an entry") : Tr::tr("record an entry"), row.name, row.value);
}

void Shell::pin(Entry::Kind kind, const QStringList &subjects, const QString &caption)
{
    record({.kind = kind,
            .time = navigation.place().moment.value_or(workspace.cloud()->defaultMoment()),
            .text = caption,
            .subjects = subjects});
    say({Tr::tr("Pinned to the incident's timeline.")});
}

Finder::Provider Shell::search(std::function<std::function<void()>(const Hit &)> actFor) const
{
    return [searchable = m_searchable, actFor = std::move(actFor)](const QString &text) {
        constexpr std::size_t most = 60;
        constexpr std::array icons{"jobs", "tenant", "component"}; // in the order of Hit::Kind
        std::vector<Finder::Choice> choices;
        for (const Hit &hit : searchable->index.get([&] { return SearchIndex(*searchable->cloud); }).find(text, most)) {
            if (auto act = actFor(hit))
                choices.push_back({icons.at(static_cast<std::size_t>(hit.kind)), hit.name, hit.detail, std::move(act)});
        }
        return choices;
    };
}

void Shell::addLaneOf(const QString &component, const QString &boardName)
{
    finder.ask(Tr::tr("Which signal of %1?").arg(component),
               [this, cloud = workspace.cloud(), component, boardName](const QString &text) {
                   const Time moment = cloud->defaultMoment();
                   std::vector<Finder::Choice> choices;
                   for (const SignalId id : cloud->telemetry().signalsOf(
                            componentsMeantBy(*cloud, cloud->findComponent(component, moment), moment))) {
                       const LaneSpec lane{.signal = cloud->catalogue()[id].key, .component = component};
                       choices.push_back(
                           {"timelines", cloud->catalogue()[id].title, lane.signal, [this, lane, boardName] {
                                editUserData(Tr::tr("add a lane"), boardName,
                                             withLane(workspace.userData(boardName), lane));
                                say({Tr::tr("Added a lane of %1.").arg(lane.component)});
                            }});
                   }
                   if (choices.empty())
                       refuse(Tr::tr("The case has no telemetry of %1.").arg(component));
                   return Finder::among(std::move(choices))(text);
               });
}

} // namespace fabricscope
