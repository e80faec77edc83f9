#pragma once

#include "sources/clients/visit.h"

namespace fabricscope {

// All only read. Each throws Failure if its server cannot be used at all.
/// In the newest API version that slurmrestd offers. With a job and no window, that job's records alone.
void pullSlurm(const Visit &visit);
/// Raw samples of the plan's metrics: by streamed remote read where it is offered, else by the query API.
void pullPrometheus(const Visit &visit);
void pullKubernetes(const Visit &visit);
void pullUfm(const Visit &visit);
void pullNetBox(const Visit &visit);
void pullAlertmanager(const Visit &visit);
void pullOxidized(const Visit &visit);
void pullRedfish(const Visit &visit);

// Fixed commands, here or over ssh.
void runSlurmCommands(const Visit &visit);
void runInfiniBandCommands(const Visit &visit);
void runFrrCommands(const Visit &visit);

} // namespace fabricscope
