#include "workspace/daily/baselineremoval.h"

#include "analysis/daily/plans.h"
#include "core/text.h"

namespace fabricscope {

std::vector<Paragraph> remarksOnRemoving(const UserData &data, const QString &baseline)
{
    QStringList titles;
    for (const ChangeRecord &change : filed<ChangeRecord>(data)) {
        if (change.state == ChangeRecord::State::Open && change.baseline.trimmed() == baseline.trimmed())
            titles.append(change.title);
    }
    if (titles.isEmpty())
        return {};
    return {
        {Tr::tr("Open changes were measured against this baseline. Give them another: %1.").arg(listBriefly(titles)),
         Tone::Warning}};
}

} // namespace fabricscope
