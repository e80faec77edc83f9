#pragma once

#include "analysis/incident/journal.h"
#include "analysis/search.h"
#include "items/navigation.h"
#include "widgets/finder.h"
#include "workspace/workspace.h"

#include <QUndoStack>

namespace fabricscope {

/// What the window lends to every screen.
class Shell : public QObject
{
    Q_OBJECT

public:
    Shell(Workspace &workspace, QWidget *window);

    Workspace &workspace;
    Navigation navigation;
    QUndoStack edits;
    Finder &finder;
    QAction *importFiles = nullptr;
    QAction *connectToSource = nullptr;

    /// Does it, as a step that Undo takes back.
    void edit(const QString &title, std::function<void()> redo, std::function<void()> undo);
    void editUserData(const QString &title, const QString &name, const QString &value);

    Journal journal() const { return Journal(workspace.allUserData()); }
    /// The place's if the case has it, else the latest's; empty without any.
    QString incidentId() const;
    /// As such a step. A new entry goes to that incident. Throws Failure.
    void record(Entry entry);
    void pin(Entry::Kind kind, const QStringList &subjects, const QString &caption = {});

    /// Offers what the case has by the name typed, of the kinds for which `actFor` gives an action.
    Finder::Provider search(std::function<std::function<void()>(const Hit &)> actFor) const;
    /// Asks which of the component's signals, and adds that lane to the board.
    void addLaneOf(const QString &component, const QString &boardName);

    /// A passing word on what was done, or a lasting one on what went wrong.
    void say(const Paragraph &remark) { Q_EMIT remarked({remark}); }

Q_SIGNALS:
    /// For the Sources dialog to offer.
    void pullWanted(fabricscope::TimeRange window, bool isForCapacity = false);
    void remarked(const std::vector<fabricscope::Paragraph> &remarks);

private:
    struct Searchable;
    std::shared_ptr<const Searchable> m_searchable;
};

} // namespace fabricscope
