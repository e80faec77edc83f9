#include "core/error.h"
#include "tests/fuzz/targets.h"

#include <QCoreApplication>

#include <cstdio>

// libFuzzer's entry points. FABRICSCOPE_FUZZ names the target; without it, the targets are listed.
namespace {

fabricscope::fuzz::Target target;

} // namespace

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv) // NOLINT(readability-identifier-naming)
{
    new QCoreApplication(*argc, *argv);
    fabricscope::fuzz::Targets targets;
    fabricscope::fuzz::addReaders(targets);
    fabricscope::fuzz::addCaseReaders(targets);
    if (const auto named = targets.find(qgetenv("FABRICSCOPE_FUZZ").toStdString()); named != targets.end()) {
        target = named->second;
        return 0;
    }
    for (const auto &[name, each] : targets)
        std::puts(name.c_str());
    std::ignore = std::fflush(stdout);
    std::_Exit(0);
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size) // NOLINT(readability-identifier-naming)
{
    return fabricscope::attempt([&] { return target({data, size}); }).value_or(true) ? 0 : -1;
}
