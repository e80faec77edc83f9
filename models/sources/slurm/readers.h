#pragma once

#include "sources/reading.h"

namespace fabricscope {

/// slurmrestd's replies and the --json output of sacct, squeue, sinfo and scontrol.
bool looksLikeSlurmJson(std::string_view head);
void readSlurmJson(std::string_view text, Reading &reading);
/// The errors that such a reply states; empty if it states none or is not one.
QString slurmErrorsIn(std::string_view text);

/// sacct with any columns, and squeue.
bool looksLikeJobTable(std::string_view head);
void readJobTable(std::string_view text, Reading &reading);

/// sinfo
bool looksLikeNodeTable(std::string_view head);
void readNodeTable(std::string_view text, Reading &reading);

/// sacctmgr show events
bool looksLikeNodeEvents(std::string_view head);
void readNodeEvents(std::string_view text, Reading &reading);

/// A pattern for slurm.conf, gres.conf and the files that they include, whose lines look much like scontrol's.
constexpr const char *slurmConfigurationSign
    = R"((?m)^(ClusterName|SlurmctldHost)=|^(NodeName=\S+\s+)?Name=gpu\b|^NodeName=(DEFAULT\s|\S*[\[,]))";

/// scontrol show job, node or reservation, in either layout.
bool looksLikeScontrol(std::string_view head);
void readScontrol(std::string_view text, Reading &reading);

/// topology.conf and scontrol show topology.
bool looksLikeTopologyConf(std::string_view head);
void readTopologyConf(std::string_view text, Reading &reading);

bool looksLikeTopologyYaml(std::string_view head);
void readTopologyYaml(std::string_view text, Reading &reading);

} // namespace fabricscope
