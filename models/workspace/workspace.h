#pragma once

#include "reports/document.h"
#include "workspace/aliases.h"
#include "workspace/pull.h"

#include <QMap>
#include <QObject>
#include <QThreadPool>

namespace fabricscope {

/// The open case. Changes to it run one after another in the background, and each ends in a new cloud.
class Workspace : public QObject
{
    Q_OBJECT

public:
    /// Cases that the user has not named are kept in `folder`.
    Workspace(QString folder, const QTimeZone &zone, QObject *parent = nullptr);
    ~Workspace() override;

    /// Null until a case is open.
    const std::shared_ptr<const Cloud> &cloud() const { return m_cloud; }
    const QString &casePath() const { return m_casePath; }
    const QTimeZone &zone() const { return m_zone; }
    void setZone(const QTimeZone &zone);
    bool isBusy() const { return m_taskCount > 0; }

    void open(const QString &casePath);
    void openDemo(const DemoOptions &options = {});
    void close();
    // Without an open case, these two start a new one.
    void importFiles(const QStringList &paths, const ImportOptions &options);
    void pull(const PullRequest &request);
    /// Pulls again and again, until it is cancelled or another case is opened.
    void follow(const PullRequest &request);
    bool isLive() const { return m_live != nullptr; }
    void stopFollowing();
    void importPasted(const QString &text, const ImportOptions &options);
    void remove(const std::vector<BatchId> &batches);
    void saveCopy(const QString &path);
    /// Opens a new case with the notes of a damaged one.
    void salvage(const QString &damagedPath);
    /// Any other change to the case. `then` is called on this thread if it succeeds.
    void perform(std::function<std::vector<Paragraph>(const QString &casePath, const Progress &)> task,
                 std::function<void()> then = {});
    void addAlias(const Alias &alias);
    void removeAlias(const Alias &alias);
    void setClockOffset(const QString &clockName, Duration offset);

    /// What the user has arranged or written. A change shows at once, and is written without waiting for other tasks.
    QString userData(const QString &name) const { return m_userData.value(name); }
    const QMap<QString, QString> &allUserData() const { return m_userData; }
    void setUserData(const QString &name, const QString &value);

    /// Runs a task that writes user data itself, after the changes so far, and takes in what it wrote.
    void amend(std::function<std::vector<Paragraph>(const QString &casePath)> task);
    /// For another thread: the user data as the file has it, with the incidents and entries still being written.
    std::function<QMap<QString, QString>()> userDataReader() const;

    /// Stops all that is under way or waiting. The case stays as it was.
    void cancel();

Q_SIGNALS:
    void cloudChanged();
    void userDataChanged();
    void busyChanged();
    /// With how fresh each source is; empty when it ends.
    void liveChanged(const std::vector<fabricscope::Paragraph> &sources);
    void progressed(const QString &stage, double fraction);
    /// `jobId` is a job that the task makes worth looking at.
    void finished(const std::vector<fabricscope::Paragraph> &remarks, const QString &jobId);

private:
    struct Outcome
    {
        std::vector<Paragraph> remarks;
        QString jobId;
        bool hasCase = true;
        std::shared_ptr<const Cloud> cloud;
        QMap<QString, QString> userData;
        std::function<void()> then;
    };

    QString targetFor(const QString &name) const;
    QString newCasePath(const QString &name) const;
    void start(const QString &casePath, std::function<Outcome(const Progress &)> task);

    void pullLive();

    struct Live;
    std::shared_ptr<Live> m_live;
    QString m_folder;
    QTimeZone m_zone;
    QString m_casePath;
    QString m_targetPath; // the case that will be open when all tasks are done
    std::shared_ptr<const Cloud> m_cloud;
    std::stop_source m_stop;
    int m_taskCount = 0;
    QMap<QString, QString> m_userData;
    QThreadPool m_writer;
    QThreadPool m_userDataWriter;
};

} // namespace fabricscope
