#pragma once

#include "analysis/joboverview.h"
#include "items/rowmodel.h"

namespace fabricscope {

/// The jobs belong to the cloud, which the rows keep alive.
RowModel::Rows jobRows(const std::shared_ptr<const Cloud> &cloud, const std::vector<const Job *> &jobs,
                       const QTimeZone &zone);
RowModel::Rows linkRows(const std::shared_ptr<const Cloud> &cloud, const std::shared_ptr<const JobOverview> &overview);

} // namespace fabricscope
