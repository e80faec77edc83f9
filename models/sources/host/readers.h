#pragma once

#include "sources/reading.h"

// What tools on a host print. Each reader yields facts of that host.
namespace fabricscope {

bool looksLikeNvidiaSmi(std::string_view head);
void readNvidiaSmi(std::string_view text, Reading &reading);

bool looksLikeNvidiaSmiXml(std::string_view head);
void readNvidiaSmiXml(std::string_view text, Reading &reading);

bool looksLikeGpuTopology(std::string_view head);
void readGpuTopology(std::string_view text, Reading &reading);

bool looksLikeNvLinkStatus(std::string_view head);
void readNvLinkStatus(std::string_view text, Reading &reading);

bool looksLikeLspci(std::string_view head);
void readLspci(std::string_view text, Reading &reading);

bool looksLikeIbstat(std::string_view head);
void readIbstat(std::string_view text, Reading &reading);

bool looksLikeIbstatus(std::string_view head);
void readIbstatus(std::string_view text, Reading &reading);

bool looksLikeIbdev2netdev(std::string_view head);
void readIbdev2netdev(std::string_view text, Reading &reading);

bool looksLikePerfquery(std::string_view head);
void readPerfquery(std::string_view text, Reading &reading);

bool looksLikeMlxlink(std::string_view head);
void readMlxlink(std::string_view text, Reading &reading);

bool looksLikeEthtoolStatistics(std::string_view head);
void readEthtoolStatistics(std::string_view text, Reading &reading);

bool looksLikePerftest(std::string_view head);
void readPerftest(std::string_view text, Reading &reading);

bool looksLikeNcclTests(std::string_view head);
void readNcclTests(std::string_view text, Reading &reading);

bool looksLikeNcclLog(std::string_view head);
void readNcclLog(std::string_view text, Reading &reading);

bool looksLikeNcclTopology(std::string_view head);
void readNcclTopology(std::string_view text, Reading &reading);

bool looksLikeFabricManagerLog(std::string_view head);
void readFabricManagerLog(std::string_view text, Reading &reading);

bool looksLikeKernelLog(std::string_view head);
void readKernelLog(std::string_view text, Reading &reading);

} // namespace fabricscope
