#pragma once

#include "core/tr.h"

#include <QCommandLineOption>
#include <QStringList>

namespace fabricscope {

// The window's command line. fabricscope-cli has it too, for the window's man page and completion.

inline QString programSummary()
{
    return Tr::tr("Investigate a GPU cloud, from job to allocation to fabric path.");
}

/// In the order of View.
inline QStringList viewNames()
{
    return {"today", "jobs", "fabric", "timelines", "compare", "drift", "impact", "capacity", "incident", "evidence"};
}

inline QString windowPathsHelp()
{
    return Tr::tr("A case, or evidence to import: files, folders and archives.");
}

inline QList<QCommandLineOption> windowOptions()
{
    return {{{"h", "help"}, Tr::tr("Show this help.")},
            {"version", Tr::tr("Show the version.")},
            {"job", Tr::tr("Open this job."), "ID"},
            {"select", Tr::tr("Select this component."), "NAME"},
            {"view", Tr::tr("Open this view: %1.").arg(viewNames().join(", ")), "NAME"},
            {"timezone", Tr::tr("Show times in this zone, and read those without one in it."), "ZONE"},
            {"beside",
             Tr::tr("In the timelines, show this job or component, or this much earlier, in a second column."),
             "NAME|-1h"},
            {"dark", Tr::tr("Use the dark theme this time.")},
            {"size", Tr::tr("The window's size."), "WIDTHxHEIGHT"},
            {"demo", Tr::tr("Open the demo.")},
            {"screenshot", Tr::tr("Save the settled window and exit."), "FILE.png"}};
}

} // namespace fabricscope
