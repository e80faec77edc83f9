#pragma once

#include "core/error.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace fabricscope {

class Notice;

/// A dialog of labelled fields that stays open, and says why, while what is in them cannot be used.
class Form : public QDialog
{
public:
    void accept() override;
    void setVisible(bool isVisible) override;

protected:
    Form(const QString &title, const QString &acceptText, QWidget *parent);

    /// Throws Failure to keep the dialog open.
    virtual void submit() = 0;

    void addHeading(const QString &text);
    void addRow(const QString &label, QWidget *field);
    QLineEdit *addField(const char *name, const QString &label, const QString &placeholder);
    QComboBox *addChoice(const char *name, const QString &label, const QStringList &entries, int current);
    /// With a button that picks the file.
    QLineEdit *addFileField(const char *name, const QString &label, const QString &placeholder);

private:
    QFormLayout *m_rows;
    Notice *m_problem;
};

} // namespace fabricscope
