#include "workspace/capacityexport.h"

#include "analysis/capacity/review.h"
#include "core/savefile.h"
#include "reports/csv.h"

#include <QDir>
#include <QRegularExpression>

namespace fabricscope {

ExportRecord exportCapacity(const Cloud &cloud, const QString &casePath, const CapacityQuestion &question,
                            const QString &path)
{
    if (exportFormatOf(path) == ExportFormat::Json)
        refuse(Tr::tr("A review is written as .pdf, .html, .md or .csv. --review --json prints its figures."));
    if (exportFormatOf(path) != ExportFormat::Csv)
        return writeInternalPage(casePath, path, capacityPage(cloud, question));
    const auto review = reviewCapacity(cloud, question.period ? *question.period : usualPeriod(cloud), question.zone);
    return writeExport(
        casePath, path,
        toCsv(HoursWords(cloud.inventory(), review->ledger, question.price, question.zone).sheet()).toUtf8(),
        internalRecipient);
}

QStringList exportCapacityCharts(const Cloud &cloud, const CapacityQuestion &question, const QString &folder)
{
    static const QRegularExpression separator(R"(\P{L}+)");
    const Page page = capacityPage(cloud, question);
    makeFolder(folder);
    QStringList paths;
    for (const Block &block : page.body) {
        if (const Bars *chart = std::get_if<Bars>(&block))
            saveFile(paths.emplace_back(QDir(folder).filePath(chart->title.toLower().replace(separator, "-") + ".svg")),
                     toSlide(*chart).toUtf8());
    }
    return paths;
}

} // namespace fabricscope
