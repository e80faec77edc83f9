#pragma once

#include "evidence/records.h"

namespace fabricscope::test {

/// Every kind of record, with every field set and every value of each stored enum. tests/data/format-1.fscase holds
/// just these, so never change one; what a later format adds goes in a list of its own.
Records everyRecordOfFormat1();

} // namespace fabricscope::test
