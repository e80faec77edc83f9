#include "views/fabric/portsdialog.h"

#include "reports/portreport.h"
#include "views/common/rowview.h"
#include "widgets/controls.h"
#include "widgets/pane.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>

namespace fabricscope {

void showPortsDialog(Shell &shell, QWidget *parent)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Ethernet ports"));
    auto *rows = new RowView;
    auto *pane = new Pane(Tr::tr("Settings, and counters over the last five minutes"), rows);
    QComboBox *filter = comboBox("pfc", Tr::tr("Which ports"), {Tr::tr("Every port")});
    filter->addItem(Tr::tr("With PFC"), "on");
    filter->addItem(Tr::tr("Without PFC"), "off");
    for (int priority = 0; priority < 8; ++priority)
        filter->addItem(Tr::tr("PFC on priority %1").arg(priority), QString::number(priority));
    pane->addTool(filter);
    (new QVBoxLayout(dialog))->addWidget(pane);
    QObject::connect(rows, &RowView::activated, dialog, [&shell, dialog, rows](const QModelIndex &index) {
        Place next = shell.navigation.place();
        next.view = View::Timelines;
        next.subject = next.selection = rows->rows().textAt(index.siblingAtColumn(0)).content;
        shell.navigation.go(next);
        dialog->accept();
    });
    const auto cloud = shell.workspace.cloud();
    runInBackground(
        QThreadPool::globalInstance(), dialog,
        [cloud, moment = shell.navigation.place().moment] {
            return findPortQos(*cloud, moment.value_or(cloud->defaultMoment()));
        },
        [cloud, pane, rows, filter](const Result<std::vector<PortQos>> &ports) {
            if (!ports || ports->empty()) {
                pane->showMessage(
                    ports ? Tr::tr("The case has no Ethernet switch with both a config and LLDP neighbours.")
                          : ports.error().text());
                return;
            }
            const auto fill = [cloud, rows, filter, all = *ports] {
                rows->rows().setTable(portTable(*cloud, all, filter->currentData().toString()));
            };
            QObject::connect(filter, &QComboBox::currentIndexChanged, rows, fill);
            fill();
        });
    dialog->resize(1120, 560);
    dialog->open();
}

} // namespace fabricscope
