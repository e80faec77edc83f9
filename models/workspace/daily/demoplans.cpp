#include "workspace/daily/demoplans.h"

#include "analysis/daily/baselinefile.h"
#include "analysis/daily/plans.h"
#include "casefile/userdata.h"
#include "demo/world.h"
#include "workspace/cases.h"

namespace fabricscope {

using namespace std::chrono_literals;

void fileDemoPlans(const QString &casePath, const DemoStory &story)
{
    const auto cloud = openCloud(casePath);
    UserData data;
    const auto file = [&data](const auto &record) {
        const JournalRow row = rowOf(data, record, "demo");
        data.insert(row.name, row.value);
    };
    const QString baseline = "quiet morning"; // commands name it, so it is the same in every language
    const auto [name, text]
        = entryFor(data, takeBaseline(*cloud, baseline, {demo::telemetrySpan.from, demo::storageTuned}, 10));
    data.insert(name, text);
    file(ChangeRecord{{"mounts"},
                      Tr::tr("Mount the datasets with 16 connections"),
                      Tr::tr("storage team"),
                      {demo::storageExport},
                      Tr::tr("One connection for each client is the bottleneck"),
                      Tr::tr("Tried on one rack"),
                      baseline,
                      "storage.latency",
                      -25,
                      10,
                      Tr::tr("Remount with nconnect=1"),
                      demo::storageTuned,
                      15min,
                      false,
                      {},
                      ChangeRecord::State::Kept});
    file(ChangeRecord{{"optic"},
                      Tr::tr("Try a cheaper optic on one uplink"),
                      Tr::tr("fabric team"),
                      {story.culprits.front()},
                      Tr::tr("It does as well as the usual one"),
                      Tr::tr("The link is clean, and the old optic is at hand"),
                      baseline,
                      {},
                      {},
                      10,
                      Tr::tr("Put the old optic back"),
                      story.onset - 30s,
                      20min});
    file(FollowUp{{"power"},
                  Tr::tr("Rack C01-06 draws 94% of its feed's limit."),
                  {"C01-06"},
                  Tr::tr("facilities team"),
                  Tr::tr("The PDU's own reading at full load"),
                  demo::today + 17h});
    writeUserData(casePath, data);
}

} // namespace fabricscope
