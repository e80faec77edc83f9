#pragma once

#include "analysis/story/tell.h"
#include "reports/page.h"

namespace fabricscope {

enum class ExportFormat { Html, Pdf, Markdown, Json, Csv };

/// "html", "pdf", "md", "json" and "csv"
QStringList exportEndings();
/// Throws Failure, as do all below.
ExportFormat exportFormatOf(const QString &path);

/// The file's content, scanned once more. For a PDF, the HTML that is printed.
QString previewOf(const Draft &draft, ExportFormat format);
QString statusOf(const Draft &draft);

/// A name that is safe in any folder, and that no other tenant's name gives.
QString fileNameFor(const QString &tenant, ExportFormat format);

constexpr const char *vendorRecipient = "(vendor)";
constexpr const char *internalRecipient = "(internal)";

struct ExportRecord
{
    Time time;
    QString recipient; // a tenant, or what else it was for
    QString path;
    QString sha256;
    QString author;
};

/// Writes the file, and before that logs it in the case together with the key to its pseudonyms.
ExportRecord writeExport(const QString &casePath, const QString &path, const QByteArray &content,
                         const QString &recipient, const UserData &key = {});
ExportRecord writeExport(const QString &casePath, const QString &path, const Draft &draft, const QString &preview);

/// A file in the folder for each affected tenant. `review` sees every draft, and may throw, before any is written.
std::vector<ExportRecord> exportAffected(const Cloud &cloud, const QString &casePath, StoryRequest request,
                                         const QString &folder, ExportFormat format,
                                         const std::function<void(const Draft &)> &review);
/// As HTML, PDF or Markdown.
ExportRecord writeInternalReport(const Cloud &cloud, const QString &casePath, const QString &incident,
                                 const QTimeZone &zone, const QString &path);

ExportRecord writeInternalPage(const QString &casePath, const QString &path, const Page &page);

std::vector<ExportRecord> exportLog(const UserData &data);
/// Whom each was given to, the pseudonym and the name.
Table pseudonymTable(const UserData &data);
Table exportTable(const std::vector<ExportRecord> &log, const QTimeZone &zone);

} // namespace fabricscope
