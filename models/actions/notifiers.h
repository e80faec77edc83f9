#pragma once

#include "actions/outbox.h"

namespace fabricscope {

struct Delivery
{
    QString problem; // empty if it arrived
    QString ticket;
    std::optional<Duration> pause; // that the server asked for
    bool isRejected = false;       // for what is in this message, so others may still arrive
};

/// Once. An episode has one ticket, however often this is tried, and its later messages are private notes on that.
Delivery send(const Destination &destination, const Message &message, const Progress &progress);

} // namespace fabricscope
