#pragma once

#include "sources/reading.h"
#include "sources/yaml.h"

namespace fabricscope {

// The site file's sections on whom the provider serves, and how it signs what it sends them.
void readTenants(const YAML::Node &tenants, Reading &reading);
void readProvider(const YAML::Node &provider, Reading &reading);

} // namespace fabricscope
