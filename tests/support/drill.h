#pragma once

#include "tests/support/sandbox.h"

#include "analysis/diagnosis/diagnosis.h"
#include "workspace/cases.h"

namespace fabricscope::test {

/// One simulated incident on 512 GPUs, diagnosed. Every third seed's fabric is routed adaptively.
struct Drill
{
    Drill(Fault fault, std::uint64_t seed);

    /// These are all culprits, and there is one at least; or there is nothing to blame, and these are none.
    bool isRight(const std::vector<Component> &blamed) const;
    std::vector<Component> firstSuspect() const;
    bool isOnsetRight() const;

    Sandbox box;
    Fault fault;
    DemoStory story;
    std::shared_ptr<const Cloud> cloud;
    Diagnosis diagnosis;
};

} // namespace fabricscope::test
