#pragma once

#include "core/background.h"
#include "sources/credentials.h"
#include "views/common/form.h"
#include "workspace/workspace.h"

class QCheckBox;
class QToolButton;

namespace fabricscope {

class Inspector;

/// Asks where to pull from, and what. It remembers addresses and file names, and never sees a token.
class ConnectDialog : public Form
{
public:
    ConnectDialog(Workspace &workspace, const QString &jobId, QWidget *parent);

    void setWindow(TimeRange window, bool isForCapacity);

private:
    struct SourceFields
    {
        Backend backend;
        QLineEdit *url;
        QLineEdit *tokenFile;
    };

    void submit() override;
    void addSourcesFile();
    /// Throws Failure.
    std::vector<SourceConfig> sources() const;
    void showSources();
    void test();

    Workspace &m_workspace;
    std::vector<SourceFields> m_sources;
    QLineEdit *m_sourcesFile;
    QLineEdit *m_job;
    QLineEdit *m_from;
    QLineEdit *m_to;
    QCheckBox *m_follow;
    QCheckBox *m_aggregate;
    Inspector *m_report;
    QToolButton *m_approve;
    std::vector<CredentialCommand> m_unapproved; // as shown
    std::vector<QLineEdit *> m_remembered;
    LatestRequest m_testing{this};
    std::stop_source m_stop;
};

} // namespace fabricscope
