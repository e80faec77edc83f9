#include "views/incident/exportdialog.h"

#include "casefile/userdata.h"
#include "views/common/pathprompt.h"
#include "widgets/controls.h"
#include "widgets/notice.h"
#include "widgets/richpage.h"
#include "workspace/exports.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPushButton>
#include <QTextBrowser>

namespace fabricscope {

namespace {

constexpr int pageWidth = 730;

Paragraph redactionText(const Draft &draft)
{
    QStringList texts;
    for (const auto &[found, standIn] : draft.redactions)
        texts.append(QString("“%1” → %2").arg(found, standIn));
    return texts.isEmpty()
        ? Paragraph{Tr::tr("No text needed changing. This is exactly what will be written."), Tone::Quiet}
        : Paragraph{Tr::tr("Replaced for %1: %2").arg(draft.story.tenant, listBriefly(texts, 12)), Tone::Warning};
}

class ExportDialog : public QDialog
{
public:
    ExportDialog(Shell &shell, const QStringList &tenants, QWidget *parent)
        : QDialog(parent)
        , m_shell(shell)
        , m_tenant(comboBox("tenant", Tr::tr("Tenant"), tenants))
        , m_format(comboBox("format", Tr::tr("Format"), {"HTML", "PDF", "Markdown", "JSON", "CSV"}))
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Tr::tr("Export for a tenant"));
        m_zone->setPlaceholderText(Tr::tr("Time zone: the tenant's, else the window's"));
        m_zone->setAccessibleName(Tr::tr("Time zone"));
        m_preview->setObjectName("preview");
        m_preview->setAccessibleName(Tr::tr("Preview"));
        m_preview->setOpenLinks(false);
        m_preview->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff); // full-width tables are a pixel too wide
        m_preview->setStyleSheet("QTextBrowser { background: white; color: black; padding: 16px; }");
        auto *choices = new QHBoxLayout;
        for (QWidget *widget : std::initializer_list<QWidget *>{plainLabel(Tr::tr("For")), m_tenant, m_format, m_zone})
            choices->addWidget(widget);
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        const auto addButton = [&](const QString &text, void (ExportDialog::*act)()) {
            QPushButton *button = m_needingDraft.emplace_back(buttons->addButton(text, QDialogButtonBox::ActionRole));
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, act);
        };
        addButton(Tr::tr("Copy a status update"), &ExportDialog::copyStatus);
        addButton(Tr::tr("Write for all affected…"), &ExportDialog::writeAll);
        addButton(Tr::tr("Write…"), &ExportDialog::write);
        buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto *layout = new QVBoxLayout(this);
        layout->addLayout(choices);
        layout->addWidget(m_notice);
        layout->addWidget(m_preview, 1);
        layout->addWidget(buttons);
        setMinimumWidth(pageWidth + 110);
        resize(minimumWidth(), parent->window()->height() - 60);
        connect(m_tenant, &QComboBox::currentIndexChanged, this, &ExportDialog::prepare);
        connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::prepare);
        connect(m_zone, &QLineEdit::editingFinished, this, [this] {
            if (m_zone->isModified())
                prepare();
            m_zone->setModified(false);
        });
        prepare();
    }

private:
    ExportFormat format() const { return ExportFormat(m_format->currentIndex()); }

    /// For another thread.
    auto requestMaker() const
    {
        return [request = StoryRequest{m_tenant->currentText(), m_shell.incidentId(), m_shell.workspace.zone()},
                zone = m_zone->text().trimmed()] {
            return zone.isEmpty() ? request
                                  : StoryRequest{request.tenant, request.incident, orFail(findZone(zone)), true};
        };
    }

    void prepare()
    {
        for (QPushButton *button : m_needingDraft)
            button->setEnabled(false);
        m_preview->clear();
        m_notice->say(Tr::tr("Preparing…"), Tone::Quiet);
        const auto tell = [cloud = m_shell.workspace.cloud(), data = m_shell.workspace.userDataReader(),
                           request = requestMaker(), format = format()] {
            Draft draft = tellStory(*cloud, data(), request());
            QString preview = previewOf(draft, format);
            return std::pair(std::move(draft), std::move(preview));
        };
        m_telling.run(tell, [this](const Result<std::pair<Draft, QString>> &told) {
            const Paragraph remark = told ? redactionText(told->first) : Paragraph{told.error().text(), Tone::Alarm};
            m_notice->say(remark.text, remark.tone);
            if (!told)
                return;
            std::tie(m_draft, m_text) = *told;
            if (format() <= ExportFormat::Pdf) {
                setRichPage(*m_preview->document(), m_text, pageWidth);
            } else {
                m_preview->setHtml("<pre style='white-space: pre-wrap'>" + m_text.toHtmlEscaped() + "</pre>");
            }
            for (QPushButton *button : m_needingDraft)
                button->setEnabled(true);
        });
    }

    void copyStatus()
    {
        const auto status = attempt([this] { return statusOf(m_draft); });
        if (status) {
            QApplication::clipboard()->setText(*status);
            m_shell.workspace.setUserData(pseudonymsName(m_draft.story.tenant), m_draft.pseudonymised.join('\n'));
        }
        m_notice->say(status ? Tr::tr("Copied: %1").arg(status->simplified()) : status.error().text(),
                      status ? Tone::Quiet : Tone::Alarm);
    }

    void write()
    {
        askWhereToSave(this, windowTitle(), fileNameFor(m_draft.story.tenant, format()), [this](const QString &path) {
            m_shell.workspace.amend([path, draft = m_draft, text = m_text, format = format()](const QString &casePath) {
                if (exportFormatOf(path) != format)
                    fail(Error::Kind::Refused, path, Tr::tr("Its ending is not that of the format in the preview."));
                return writtenTo(writeExport(casePath, path, draft, text).path);
            });
            accept();
        });
    }

    void writeAll()
    {
        askWhereToSave(this, Tr::tr("A folder for each affected tenant's file"), {}, [this](const QString &folder) {
            m_shell.workspace.amend([cloud = m_shell.workspace.cloud(), request = requestMaker(), folder,
                                     format = format()](const QString &casePath) {
                std::vector<Paragraph> remarks;
                const auto records
                    = exportAffected(*cloud, casePath, request(), folder, format, [&remarks](const Draft &draft) {
                          if (!draft.redactions.empty())
                              remarks.push_back(redactionText(draft));
                      });
                remarks.push_back({counted(records.size(), Tr::tr("Wrote %1 file."), Tr::tr("Wrote %1 files."))});
                return remarks;
            });
            accept();
        });
    }

    Shell &m_shell;
    QComboBox *m_tenant;
    QComboBox *m_format;
    QLineEdit *m_zone = new QLineEdit;
    Notice *m_notice = new Notice;
    QTextBrowser *m_preview = new QTextBrowser;
    std::vector<QPushButton *> m_needingDraft;
    LatestRequest m_telling{this};
    Draft m_draft;
    QString m_text;
};

} // namespace

void showExportDialog(Shell &shell, const QStringList &tenants, QWidget *parent)
{
    (new ExportDialog(shell, tenants, parent))->open();
}

} // namespace fabricscope
