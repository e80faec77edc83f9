#pragma once

#include "analysis/daily/watchrule.h"
#include "sources/outbound.h"

namespace fabricscope {

/// What there is to tell.
struct Announcement
{
    QString topic; // the same for as long as it is the same trouble
    Severity severity = Severity::Warning;
    QString subject;
    QString body;
};

/// An announcement for one destination. It is in the case before it is sent.
struct Message : Filed, Announcement
{
    static constexpr const char *shelf = "message";
    static constexpr const char *digestTopic = "digest";

    QString destination;
    QString episode; // the id of the first message about this spell of the trouble; empty in that one
    bool endsEpisode = false;
    std::optional<Time> queued;
    std::optional<Time> sent;
    std::optional<Time> nextTry;
    QString problem;
    bool isRejected = false; // see Delivery
    QString ticket;

    std::vector<FormField> fields();
    void check() const { }
    QString episodeId() const { return episode.isEmpty() ? id : episode; }
};

/// The messages of one case. Each call throws Failure only if the case cannot be written.
class Outbox
{
public:
    Outbox(QString casePath, std::vector<Destination> destinations);

    /// Queues what is due of all that holds now. With `isAll`, what is not among it is over.
    void announce(const std::vector<Announcement> &current, bool isAll, Time moment);
    void queueDigests(const std::function<Announcement()> &write, Time moment);
    /// Tries those that wait, in order, unless their destination has asked for time.
    void deliver(Time moment, const Progress &progress);
    const std::vector<Message> &messages() const { return m_messages; }

private:
    void keep(Message &message);
    bool isDue(const Destination &destination, const Announcement &news, Time moment, QString &episode) const;

    QString m_casePath;
    std::vector<Destination> m_destinations;
    UserData m_data;
    std::vector<Message> m_messages;
};

} // namespace fabricscope
