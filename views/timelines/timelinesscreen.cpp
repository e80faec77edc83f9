#include "views/timelines/timelinesscreen.h"

#include "widgets/controls.h"

#include <QComboBox>
#include <QLineEdit>

namespace fabricscope {

namespace {

/// "-1h" asks for the same subject an hour earlier.
bool isEarlier(const QString &beside)
{
    return beside.startsWith('-');
}

Paragraph summaryOf(const Scope &scope, const QTimeZone &zone)
{
    const auto trouble
        = std::ranges::find_if(scope.events, [&scope](const Event &event) { return event.time == scope.onset; });
    if (trouble != scope.events.end())
        return {Tr::tr("%1, from %2.").arg(trouble->text, localText(trouble->time, zone, "HH:mm:ss")), Tone::Alarm};
    if (scope.own.measured.empty() && scope.fabric.measured.empty())
        return {Tr::tr("Nothing was collected of it.")};
    return {Tr::tr("What was collected shows no slowdown, rising link errors, Xid or alert.")};
}

} // namespace

TimelinesScreen::TimelinesScreen(Shell &shell)
    : Screen(shell)
    , m_subject(addNameField("subject", Tr::tr("Of a job or component"), &Place::subject))
    , m_beside(addNameField("beside", Tr::tr("Beside another, or -1h"), &Place::beside))
    , m_alignment(comboBox("alignment", Tr::tr("What the two columns line up by"),
                           {Tr::tr("By clock"), Tr::tr("By job start"), Tr::tr("By onset")}))
    , m_panel(new LanePanel(shell, timelinesBoardName))
    , m_finding(this)
{
    for (QLineEdit *field : {m_subject, m_beside})
        connect(field, &QLineEdit::returnPressed, &m_panel->timeline(), qOverload<>(&QWidget::setFocus));
    addTool(m_alignment);
    bind(m_alignment, &Place::alignment);
    m_panel->timeline().showOverview();
    setBody(splitter("timelines", Qt::Vertical, {{m_panel, 1}}));
    setFirstFocus(&m_panel->timeline());
    connect(m_panel, &LanePanel::statisticsChanged, this, [this] { inspect(place().moment, m_panel->statistics()); });
}

void TimelinesScreen::present()
{
    const Place &now = place();
    showText(*m_subject, now.subject);
    showText(*m_beside, now.beside);
    m_alignment->setVisible(!now.beside.isEmpty() && !isEarlier(now.beside));
    inspect(now.moment, m_panel->statistics());
    const std::tuple asked(cloud(), now.subject, now.beside, now.routing);
    if (std::exchange(m_asked, asked) == asked) {
        showColumns();
        return;
    }
    m_scopes.clear();
    const auto find = [cloud = cloud(), now] {
        Scopes scopes{std::make_shared<const Scope>(
            findScope(*cloud, {.id = now.subject, .moment = now.moment, .routing = now.routing}))};
        if (isEarlier(now.beside) && -orFail(readDuration(now.beside)) >= scopes.front()->window.length())
            refuse(Tr::tr("The case has only %1 of this, so there is nothing that much earlier.")
                       .arg(durationText(scopes.front()->window.length())));
        if (!now.beside.isEmpty())
            scopes.push_back(isEarlier(now.beside) ? scopes.front()
                                                   : std::make_shared<const Scope>(findScope(
                                                         *cloud, {.id = now.beside, .routing = now.routing})));
        return scopes;
    };
    m_finding.run(find, [this](const Result<Scopes> &scopes) {
        m_scopes = scopes.value_or(Scopes());
        if (scopes) {
            showColumns();
            return;
        }
        setTitle(Tr::tr("Timelines"), {});
        setAnswer({scopes.error().text(), Tone::Warning});
        m_panel->showMessage({});
        m_panel->setColumns({}, {}, {});
    });
}

void TimelinesScreen::showColumns()
{
    if (m_scopes.empty())
        return;
    const Scope &first = *m_scopes.front();
    const auto &[askedOf, subject, beside, routing] = m_asked;
    std::vector<LanePanel::Column> columns{{m_scopes.front(), {}, first.title}};
    std::vector<Paragraph> caveats;
    TimeRange bounds = first.window;
    if (isEarlier(beside)) {
        const Duration shift = readDuration(beside).value();
        columns.push_back({m_scopes.back(), shift, Tr::tr("%1 earlier").arg(durationText(-shift))});
        bounds.from -= shift;
    } else if (m_scopes.size() > 1) {
        const Scope &second = *m_scopes.back();
        const std::optional<Duration> shift = shiftBetween(first, second, place().alignment);
        if (!shift)
            caveats.push_back(
                {place().alignment == Alignment::JobStart
                     ? Tr::tr("Only two things that run jobs can be lined up by job start, so these are by clock.")
                     : Tr::tr("Only two things with a slowdown, rising errors, an Xid or an alert can be lined up by "
                              "onset, so "
                              "these are by clock."),
                 Tone::Warning});
        columns.push_back({m_scopes.back(), shift.value_or(Duration()), second.title});
        bounds = bounds.united({second.window.from - columns.back().shift, second.window.to - columns.back().shift});
        caveats.push_back({second.title + ": " + summaryOf(second, zone()).text, Tone::Quiet});
    }
    setTitle(first.title, {});
    setAnswer(summaryOf(first, zone()), caveats);
    m_panel->setColumns(askedOf, std::move(columns), bounds);
}

} // namespace fabricscope
