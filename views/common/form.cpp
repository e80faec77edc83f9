#include "views/common/form.h"

#include "widgets/controls.h"
#include "widgets/notice.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

namespace fabricscope {

namespace {

/// As large as the fields, until the dialog would be higher than its screen.
class FieldArea : public QScrollArea
{
public:
    explicit FieldArea(QLayout *fields)
    {
        auto *content = new QWidget;
        content->setLayout(fields);
        fields->setContentsMargins({});
        setWidget(content);
        setWidgetResizable(true);
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

    QSize sizeHint() const override
    {
        const int width = std::max(widget()->sizeHint().width(), 80 * fontMetrics().averageCharWidth());
        const int height
            = widget()->hasHeightForWidth() ? widget()->heightForWidth(width) : widget()->sizeHint().height();
        const int room = screen()->availableGeometry().height() - 8 * fontMetrics().height();
        return height <= room ? QSize(width, height) : QSize(width + verticalScrollBar()->sizeHint().width(), room);
    }

protected:
    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::LayoutRequest)
            updateGeometry();
        return QScrollArea::event(event);
    }
};

} // namespace

Form::Form(const QString &title, const QString &acceptText, QWidget *parent)
    : QDialog(parent)
    , m_rows(new QFormLayout)
    , m_problem(new Notice)
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
    connect(buttons, &QDialogButtonBox::accepted, this, &Form::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &Form::reject);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 10, 18, 14);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(new FieldArea(m_rows));
    layout->addWidget(m_problem);
    layout->addSpacing(6);
    layout->addWidget(buttons);
}

void Form::accept()
{
    if (const auto submitted = attempt([this] { submit(); }); !submitted)
        m_problem->say(submitted.error().text(), Tone::Alarm);
    else
        QDialog::accept();
}

void Form::setVisible(bool isVisible)
{
    // Or typing would begin on a button.
    if (const QList<QLineEdit *> fields = findChildren<QLineEdit *>(); isVisible && !focusWidget() && !fields.isEmpty())
        fields.front()->setFocus();
    QDialog::setVisible(isVisible);
}

void Form::addHeading(const QString &text)
{
    QLabel *heading = plainLabel(text);
    heading->setFont(scaledFont(1, QFont::DemiBold));
    heading->setContentsMargins(0, 8, 0, 0);
    m_rows->addRow(heading);
}

void Form::addRow(const QString &label, QWidget *field)
{
    if (!label.isEmpty())
        field->setAccessibleName(label);
    m_rows->addRow(label, field);
}

QLineEdit *Form::addField(const char *name, const QString &label, const QString &placeholder)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    addRow(label, field);
    return field;
}

QComboBox *Form::addChoice(const char *name, const QString &label, const QStringList &entries, int current)
{
    QComboBox *box = comboBox(name, {}, entries);
    box->setCurrentIndex(current);
    addRow(label, box);
    return box;
}

QLineEdit *Form::addFileField(const char *name, const QString &label, const QString &placeholder)
{
    QLineEdit *field = addField(name, label, placeholder);
    connect(field->addAction(icon("open", Tone::Quiet), QLineEdit::TrailingPosition), &QAction::triggered, this,
            [this, field, label] {
                if (const QString path = QFileDialog::getOpenFileName(this, label); !path.isEmpty())
                    field->setText(path);
            });
    return field;
}

} // namespace fabricscope
