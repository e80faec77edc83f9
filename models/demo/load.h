#pragma once

#include "demo/incident.h"
#include "demo/schedule.h"

namespace fabricscope::demo {

/// How hard each job works at each scrape, and what that puts on each port.
class Load
{
public:
    static constexpr std::size_t scrapeCount = (telemetrySpan.to - telemetrySpan.from) / scrapeInterval;

    struct Activity
    {
        const Run *run = nullptr;
        std::vector<double> pace; // 1 at full speed, 0 while it does not run
        std::vector<bool> isCheckpointing;
    };

    Load(const FatTree &tree, const Schedule &schedule, const DemoOptions &options);

    static Time timeOf(std::size_t scrape)
    {
        return telemetrySpan.from + scrapeInterval * static_cast<int>(scrape + 1);
    }
    const std::vector<Activity> &activities() const { return m_activities; }
    /// What runs on this GPU then, if anything does.
    const Activity *activityOn(int gpu, std::size_t scrape) const;
    /// Bytes a second. A node's link carries as much one way as the other.
    double sentBy(SwitchPort port, std::size_t scrape) const;

    const Incident &incident() const { return m_incident; }
    /// A drill also exports what its faults show in, and some leave out the step time.
    bool isDrill() const { return m_isDrill; }
    /// Loud all day, and used by no job that matters.
    SwitchPort noisyPort() const { return m_noisyPort; }

private:
    using Shares = std::vector<std::pair<std::size_t, double>>; // by activity, in units of what one adapter sends

    static std::size_t indexOf(SwitchPort port)
    {
        return static_cast<std::size_t>(port.device) * FatTree::radix + static_cast<std::size_t>(port.number) - 1;
    }
    void route(const FatTree &tree, std::size_t activity);
    void forward(const FatTree &tree, std::size_t activity, int device, int adapter, double share);
    std::vector<SwitchPort> leafPortsOf(const FatTree &tree, const Run &run) const;
    std::vector<bool> findVictims(const FatTree &tree, const Run &slowRun) const;
    void chooseFaults(const FatTree &tree, const Run &slowRun);
    void setPace(Activity &activity, bool isVictim, bool isHot) const;

    std::vector<Activity> m_activities;
    std::vector<std::vector<std::size_t>> m_activitiesOnNode;
    std::vector<Shares> m_shares;
    Incident m_incident;
    SwitchPort m_noisyPort;
    bool m_isDrill;
    bool m_isAdaptive;
};

} // namespace fabricscope::demo
