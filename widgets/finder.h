#pragma once

#include "core/background.h"

#include <QFrame>
#include <QPointer>

class QLineEdit;
class QTreeWidget;

namespace fabricscope {

/// A field over the top of its parent, with choices under it that follow the typing.
class Finder : public QFrame
{
    Q_OBJECT

public:
    struct Choice
    {
        QString icon;
        QString title;
        QString detail;
        std::function<void()> act;
    };

    /// Runs in the background, so it must own all that it uses.
    using Provider = std::function<std::vector<Choice>(const QString &text)>;
    /// Offers those whose title or detail has every word of the text.
    static Provider among(std::vector<Choice> choices);

    explicit Finder(QWidget *parent);

    void ask(const QString &placeholder, Provider provider);
    const std::vector<Choice> &choices() const { return m_choices; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();
    void display(const Result<std::vector<Choice>> &choices);
    void choose();
    void dismiss();

    QLineEdit *m_field;
    QTreeWidget *m_list;
    Provider m_provider;
    LatestRequest m_request;
    std::vector<Choice> m_choices;
    bool m_isStale = false;
    bool m_choosesOnArrival = false; // Enter came before the choices did
    QPointer<QWidget> m_focusBefore;
};

} // namespace fabricscope
