#include "views/incident/incidentforms.h"

#include "core/formfield.h"
#include "reports/story/storywords.h"
#include "views/common/form.h"
#include "views/common/questionform.h"
#include "widgets/controls.h"
#include "widgets/notice.h"

#include <QComboBox>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace fabricscope {

namespace {

/// An unchanged text keeps the time's milliseconds, and which of two like hours it was.
std::optional<Time> timeIn(const QString &text, std::optional<Time> before, const QTimeZone &zone)
{
    if (text.trimmed().isEmpty())
        return std::nullopt;
    return before && text == localText(*before, zone) ? *before : orFail(TimeReader(zone).readArgument(text.trimmed()));
}

class IncidentForm : public Form
{
public:
    IncidentForm(Shell &shell, Incident incident, QWidget *parent)
        : Form(Tr::tr("Incident"), incident.id.isEmpty() ? Tr::tr("Open it") : Tr::tr("Save"), parent)
        , m_shell(shell)
        , m_incident(std::move(incident))
    {
        addText("title", Tr::tr("Title"), Tr::tr("Internal"), m_incident.title);
        addText("publicTitle", Tr::tr("Title for tenants"), Tr::tr("Incident report"), m_incident.publicTitle);
        m_severity = addChoice("severity", Tr::tr("Severity"),
                               {Tr::tr("1, critical"), Tr::tr("2, major"), Tr::tr("3, minor"), Tr::tr("4, low")},
                               m_incident.severity - 1);
        m_scope = addField("scope", Tr::tr("Scope"), Tr::tr("Jobs, components and racks; empty for the whole cloud"));
        m_scope->setText(m_incident.scope.join(", "));
        addTime("from", Tr::tr("From"), Tr::tr("The start of the telemetry"), m_incident.from);
        addTime("to", Tr::tr("To"), Tr::tr("Its end"), m_incident.to);
        addTime("detected", Tr::tr("Detected"), Tr::tr("Now"), m_incident.detected);
        const std::array layers{Tr::tr("Server"), Tr::tr("Fabric"), Tr::tr("Scheduler"), Tr::tr("Security"),
                                Tr::tr("Application")};
        for (std::size_t i = 0; i < layers.size(); ++i)
            addText(Incident::layers.at(i), layers.at(i), Tr::tr("Its owner"), m_incident.owners.at(i));
        QStringList states;
        for (int i = 0; i < stateNames().size(); ++i)
            states.append(stateText(Incident::State(i)));
        m_state = addChoice("state", Tr::tr("State"), states, static_cast<int>(m_incident.state));
        QStringList causes{Tr::tr("Not confirmed")};
        for (int i = 0; i < causeNames().size(); ++i)
            causes.append(Tr::tr("Confirmed: %1").arg(causeText(PublicCause(i))));
        m_cause = addChoice("cause", Tr::tr("Cause"), causes,
                            m_incident.cause ? static_cast<int>(*m_incident.cause) + 1 : 0);
        addText("verification", Tr::tr("Verification"), Tr::tr("To resolve it: what was run, and what it showed"),
                m_incident.verification);
        if (!m_incident.id.isEmpty()) {
            addTime("scoped", Tr::tr("Scoped"), Tr::tr("When it gets a scope"), m_incident.scoped);
            addTime("closed", Tr::tr("Closed"), Tr::tr("When it is closed"), m_incident.closed);
        }
        m_texts.front().first->setFocus();
    }

private:
    void addText(const char *name, const QString &label, const QString &placeholder, QString &target)
    {
        m_texts.emplace_back(addField(name, label, placeholder), &target).first->setText(target);
    }

    void addTime(const char *name, const QString &label, const QString &placeholder, std::optional<Time> &target)
    {
        m_times.emplace_back(addField(name, label, placeholder), &target)
            .first->setText(target ? localText(*target, m_shell.workspace.zone()) : QString());
    }

    void submit() override
    {
        for (const auto &[field, target] : m_texts)
            *target = field->text().trimmed();
        for (const auto &[field, target] : m_times)
            *target = timeIn(field->text(), *target, m_shell.workspace.zone());
        m_incident.severity = m_severity->currentIndex() + 1;
        m_incident.state = Incident::State(m_state->currentIndex());
        m_incident.cause
            = m_cause->currentIndex() > 0 ? std::optional(PublicCause(m_cause->currentIndex() - 1)) : std::nullopt;
        m_incident.scope = listIn(m_scope->text());
        checkScope(*m_shell.workspace.cloud(), m_incident.scope);
        const JournalRow row = m_shell.journal().record(m_incident, currentAuthor());
        m_shell.editUserData(Tr::tr("change an incident"), row.name, row.value);
        m_shell.navigation.set(&Place::incident, row.id);
    }

    Shell &m_shell;
    Incident m_incident;
    std::vector<std::pair<QLineEdit *, QString *>> m_texts;
    std::vector<std::pair<QLineEdit *, std::optional<Time> *>> m_times;
    QLineEdit *m_scope;
    QComboBox *m_severity;
    QComboBox *m_state;
    QComboBox *m_cause;
};

class ResultForm : public Form
{
public:
    ResultForm(Shell &shell, Walk walk, const WalkedStep &walked, QWidget *parent)
        : Form(walked.step.layer, Tr::tr("Record"), parent)
        , m_shell(shell)
        , m_walk(std::move(walk))
        , m_step(walked.step.id)
    {
        addHeading(walked.step.layer);
        m_result = addChoice("result", Tr::tr("Result"), {Tr::tr("Passed"), Tr::tr("Failed")},
                             walked.evidencePasses.value_or(true) ? 0 : 1);
        QStringList decisions;
        for (int i = 0; i < decisionNames().size(); ++i)
            decisions.append(decisionText(Decision(i)));
        m_decision = addChoice("decision", Tr::tr("Decision"), decisions, 0);
        const auto suggest = [this, onFailure = walked.step.onFailure] {
            m_decision->setCurrentIndex(
                static_cast<int>(m_result->currentIndex() == 0 ? Decision::Continue : onFailure));
        };
        connect(m_result, &QComboBox::currentIndexChanged, this, suggest);
        suggest();
    }

private:
    void submit() override
    {
        m_shell.record(m_walk.entryFor(m_step, m_result->currentIndex() == 0, Decision(m_decision->currentIndex())));
    }

    Shell &m_shell;
    Walk m_walk;
    QString m_step;
    QComboBox *m_result;
    QComboBox *m_decision;
};

class OutputForm : public Form
{
public:
    OutputForm(Shell &shell, const Subjects &subjects, const RunbookStep &step, QWidget *parent)
        : Form(step.layer, Tr::tr("Import"), parent)
        , m_shell(shell)
        , m_host(addChoice("host", Tr::tr("From"), {subjects.node, subjects.goodNode}, 0))
        , m_text(new QPlainTextEdit)
    {
        m_host->setEditable(true);
        QLabel *command = plainLabel(step.command.trimmed(), Tone::Quiet);
        command->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        command->setWordWrap(true);
        addRow({}, command);
        m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
        m_text->setTabChangesFocus(true);
        m_text->setPlaceholderText(Tr::tr("Paste the output of one command"));
        addRow(Tr::tr("Output"), m_text);
        m_text->setFocus();
    }

private:
    void submit() override
    {
        if (m_host->currentText().isEmpty() || m_text->toPlainText().trimmed().isEmpty())
            refuse(Tr::tr("Paste the output, and say which node it is from."));
        m_shell.workspace.importPasted(m_text->toPlainText(), {m_shell.workspace.zone(), now(), m_host->currentText()});
    }

    Shell &m_shell;
    QComboBox *m_host;
    QPlainTextEdit *m_text;
};

} // namespace

void askForIncident(Shell &shell, const Incident &incident, QWidget *parent)
{
    (new IncidentForm(shell, incident, parent))->open();
}

void askForEntry(Shell &shell, const Entry &entry, QWidget *parent)
{
    const QTimeZone zone = shell.workspace.zone();
    askInForm(parent, kindText(entry.kind), kindText(entry.kind), Tr::tr("Record"),
              {{"text", Tr::tr("Text"), {}, entry.text},
               {"time", Tr::tr("Time"), Tr::tr("Now"), localText(entry.time, zone)},
               {"tenants", Tr::tr("For tenants"), Tr::tr("None: it is internal"), entry.tenants.join(", ")}},
              [&shell, entry, zone](const QStringList &answers) {
                  Entry changed = entry;
                  changed.text = answers[0];
                  changed.time = timeIn(answers[1], entry.time, zone).value_or(now());
                  changed.tenants = listIn(answers[2]);
                  for (const QString &tenant : std::as_const(changed.tenants))
                      checkTenant(*shell.workspace.cloud(), tenant);
                  shell.record(changed);
              });
}

void askForStepResult(Shell &shell, const Walk &walk, const WalkedStep &walked, QWidget *parent)
{
    (new ResultForm(shell, walk, walked, parent))->open();
}

void askForStepOutput(Shell &shell, const Subjects &subjects, const RunbookStep &step, QWidget *parent)
{
    (new OutputForm(shell, subjects, step, parent))->open();
}

} // namespace fabricscope
