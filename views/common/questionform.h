#pragma once

#include <QStringList>

#include <functional>
#include <vector>

class QWidget;

namespace fabricscope {

struct Question
{
    const char *name;
    QString label;
    QString placeholder;
    QString answer; // to begin with
};

/// A form of one line for each question. `submit` gets the answers, trimmed, and throws Failure to keep it open.
void askInForm(QWidget *parent, const QString &title, const QString &heading, const QString &acceptText,
               const std::vector<Question> &questions, std::function<void(const QStringList &)> submit);

} // namespace fabricscope
