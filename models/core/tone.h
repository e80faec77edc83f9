#pragma once

namespace fabricscope {

/// How much attention a statement asks for, from least to most after Plain.
enum class Tone { Plain, Quiet, Warning, Alarm };

} // namespace fabricscope
