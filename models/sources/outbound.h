#pragma once

#include "core/timestamp.h"
#include "sources/sourceconfig.h"

namespace fabricscope {

// The parts of a sources file that let something leave the machine.

/// A scheduler that has been given a second credential, with which nodes may be drained.
struct Operator
{
    SourceConfig reader;
    SourceConfig writer;
    int mostNodes = 2;
    Duration cooldown = std::chrono::minutes(30);
};

struct Destination
{
    enum class Kind { Slack, Zendesk, ServiceNow, Webhook };

    Kind kind = Kind::Webhook;
    SourceConfig connection; // it has a name; Slack's token is its secret URL
    bool wantsWarnings = true;
    Duration every = std::chrono::hours(1);
    int mostTimes = 3;
    bool wantsDigest = false;
};

// Both throw Failure.
std::vector<Operator> readOperators(const QString &path);
std::vector<Destination> readDestinations(const QString &path);

} // namespace fabricscope
