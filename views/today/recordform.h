#pragma once

#include "analysis/daily/filed.h"
#include "core/background.h"
#include "reports/daily/filedreport.h"
#include "views/common/form.h"
#include "views/common/shell.h"

namespace fabricscope {

class Inspector;

/// Edits the labelled fields of a record that outlives it.
class RecordForm : public Form
{
public:
    /// It is given a copy of the record as it is typed, on another thread.
    using Preview = std::function<std::function<Document()>()>;

    /// `save` throws Failure to keep it open.
    RecordForm(const QString &title, const std::vector<FormField> &fields, const QTimeZone &zone,
               std::function<void()> save, QWidget *parent);

    void addPreview(const Preview &preview);

private:
    void readFields();
    void submit() override;

    std::vector<std::pair<FormField, QWidget *>> m_fields;
    QTimeZone m_zone;
    std::function<void()> m_save;
    LatestRequest m_previewing{this};
};

/// As a step that Undo takes back. Throws Failure.
template <class Record>
void keepRecord(Shell &shell, const Record &record)
{
    const JournalRow row = rowOf(shell.workspace.allUserData(), record);
    shell.editUserData(record.isRemoved ? Tr::tr("remove a record") : Tr::tr("change a record"), row.name, row.value);
}

template <class Record>
RecordForm *askForRecord(
    Shell &shell, const QString &title, const std::shared_ptr<Record> &record, QWidget *parent,
    const std::function<void()> &check = [] { })
{
    auto *form = new RecordForm(
        title, record->fields(), shell.workspace.zone(),
        [&shell, record, check] {
            check();
            keepRecord(shell, *record);
        },
        parent);
    form->open();
    return form;
}

} // namespace fabricscope
