#pragma once

#include <QCoreApplication>

namespace fabricscope {

/// The one translation context, so that free functions can translate too.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(fabricscope::Tr)
};

} // namespace fabricscope
