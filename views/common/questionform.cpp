#include "views/common/questionform.h"

#include "views/common/form.h"

#include <QLineEdit>

namespace fabricscope {

namespace {

class QuestionForm : public Form
{
public:
    QuestionForm(QWidget *parent, const QString &title, const QString &heading, const QString &acceptText,
                 const std::vector<Question> &questions, std::function<void(const QStringList &)> submit)
        : Form(title, acceptText, parent)
        , m_submit(std::move(submit))
    {
        if (!heading.isEmpty())
            addHeading(fontMetrics().elidedText(heading, Qt::ElideRight, 80 * fontMetrics().averageCharWidth()));
        for (const Question &question : questions)
            m_fields.emplace_back(addField(question.name, question.label, question.placeholder))
                ->setText(question.answer);
        m_fields.front()->setFocus();
        m_fields.front()->selectAll();
    }

private:
    void submit() override
    {
        QStringList answers;
        for (const QLineEdit *field : m_fields)
            answers.append(field->text().trimmed());
        m_submit(answers);
    }

    std::vector<QLineEdit *> m_fields;
    std::function<void(const QStringList &)> m_submit;
};

} // namespace

void askInForm(QWidget *parent, const QString &title, const QString &heading, const QString &acceptText,
               const std::vector<Question> &questions, std::function<void(const QStringList &)> submit)
{
    (new QuestionForm(parent, title, heading, acceptText, questions, std::move(submit)))->open();
}

} // namespace fabricscope
