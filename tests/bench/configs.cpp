#include "config/outline.h"
#include "tests/bench/harness.h"
#include "tests/support/switchmodel.h"
#include "widgets/diff/diffview.h"

#include <QScrollBar>

namespace fabricscope::bench {

namespace {

using namespace test;

/// Two backups of a fleet. Every config has a new timestamp, and all but one in four an edit.
void diffingFleet(benchmark::State &state, Syntax syntax, int portCount, unsigned deviceCount = 1280)
{
    const Sandbox box;
    for (unsigned device = 0; device < deviceCount; ++device) {
        std::mt19937 random(device);
        SwitchModel model = SwitchModel::random(random, portCount);
        model.name = "leaf" + QByteArray::number(device);
        for (const QByteArray folder : {"a", "b"}) {
            box.write(folder + '/' + model.name + ".cfg",
                      "# backup " + folder + '\n' + model.text(syntax, random, false));
            for (unsigned edit = 0; edit < device % 4; ++edit)
                model.edit(random, syntax);
        }
    }
    state.counters["lines"] = static_cast<double>(readFile(box.path("a/leaf0.cfg")).count('\n'));
    const QStringList folders{box.path("a"), box.path("b")};
    compare(
        state, [&] { return secondsToRun("fabricscope-cli", QStringList{"diff", "--json"} + folders, 1); },
        [&] { return secondsToRun("git", QStringList{"diff", "--no-index"} + folders, 1); });
}

/// One frame of scrolling through all of a 100,000-line config.
void scrollingConfig(benchmark::State &state)
{
    std::mt19937 random(1);
    std::array<QByteArray, 2> texts;
    for (int line = 0; line < 100'000; ++line) {
        for (QByteArray &text : texts)
            text += "ip prefix-list customers seq " + QByteArray::number(line) + " permit 10.0.0.0/"
                + (random() % 50 == 0 ? "16\n" : "24\n");
    }
    const config::Tree before = config::parse(texts[0].toStdString(), config::Dialect::Frr);
    const config::Tree after = config::parse(texts[1].toStdString(), config::Dialect::Frr);
    DiffView view;
    view.resize(1600, 900);
    view.setLines(DiffLines(config::outlineOf({before, after, config::Devices::Same}, {})), "a", "b");
    view.arrange(false, false);
    view.show();
    QCoreApplication::processEvents();
    while (state.KeepRunning()) {
        view.verticalScrollBar()->setValue(static_cast<int>(random() % 100'000));
        view.viewport()->repaint();
    }
}

BENCHMARK_CAPTURE(diffingFleet, eos_vs_git, Syntax::Eos, 153)->Apply(inFiveTurns);
BENCHMARK_CAPTURE(diffingFleet, junos_vs_git, Syntax::JunosBraces, 74)->Apply(inFiveTurns);
BENCHMARK_CAPTURE(diffingFleet, nvue_vs_git, Syntax::NvueYaml, 160)->Apply(inFiveTurns);
BENCHMARK_CAPTURE(diffingFleet, sonic_vs_git, Syntax::Sonic, 322)->Apply(inFiveTurns);
BENCHMARK_CAPTURE(diffingFleet, tenfold, Syntax::Eos, 153, 12'800)->Name("growth/configs_vs_git")->Apply(inFiveTurns);
BENCHMARK(scrollingConfig)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace fabricscope::bench
