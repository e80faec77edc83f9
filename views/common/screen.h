#pragma once

#include "views/common/shell.h"

#include <QComboBox>

class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace fabricscope {

class Notice;

/// A page of an open case. It opens on its answer in one sentence, with the evidence below.
class Screen : public QWidget
{
    Q_OBJECT

public:
    /// Shows the navigation's place in the workspace's cloud. Only the screen in front is asked to.
    virtual void present() = 0;

    void takeFocus() { (m_firstFocus ? m_firstFocus : this)->setFocus(); }
    /// Follows a name that the user picked: a job is opened, a component selected.
    void follow(const Text &name);

Q_SIGNALS:
    void inspected(const fabricscope::Document &document);

protected:
    explicit Screen(Shell &shell);

    Shell &shell() const { return m_shell; }
    const Place &place() const { return m_shell.navigation.place(); }
    const std::shared_ptr<const Cloud> &cloud() const { return m_shell.workspace.cloud(); }
    const QTimeZone &zone() const { return m_shell.workspace.zone(); }

    void setTitle(const QString &title, const QString &detail);
    void setAnswer(const Paragraph &answer, const std::vector<Paragraph> &caveats = {});
    void addTool(QWidget *tool);
    /// Next to the title, where they stay put whatever the width of the screen and of its tools.
    void addTabs(QWidget *tabs);
    void setBody(QWidget *body);
    void select(const QString &component);
    void setFirstFocus(QWidget *widget) { m_firstFocus = widget; }
    /// Leaves what the user is typing alone.
    static void showText(QLineEdit &field, const QString &text);
    void addRoutingChoice();
    /// A button that shows the place's window, and asks for another.
    void addWindowChoice();
    /// Sets that field of the place, or empties it for `whole`.
    void askForWindow(std::optional<TimeRange> Place::*field, TimeRange whole);
    /// A field that completes components' names, and goes to the place that has its text in `field`.
    QLineEdit *addNameField(const char *name, const QString &placeholder, QString Place::*field);

    /// Keeps a box whose entries are in the order of an enum, and that field of the place, in step.
    template <class Enum>
    void bind(QComboBox *box, Enum Place::*field)
    {
        const auto follow = [this, box, field] { box->setCurrentIndex(static_cast<int>(place().*field)); };
        connect(box, &QComboBox::activated, this,
                [this, field](int index) { m_shell.navigation.set(field, Enum(index)); });
        connect(&m_shell.navigation, &Navigation::moved, box, follow);
        follow();
    }

    /// Describes the selected component, if there is one, and then adds `more`.
    void inspect(std::optional<Time> moment, Document more = {});

private:
    Shell &m_shell;
    QWidget *m_firstFocus = nullptr;
    QVBoxLayout *m_layout;
    QLabel *m_title;
    QLabel *m_detail;
    Notice *m_answer;
    Notice *m_warnings;
    Notice *m_notes;
    LatestRequest m_inspection;
};

} // namespace fabricscope
