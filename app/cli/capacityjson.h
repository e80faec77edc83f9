#pragma once

#include "analysis/capacity/review.h"
#include "reports/capacity/reviewreport.h"
#include "reports/jsonwriter.h"

// Each writes fields of the object that is open.
namespace fabricscope::cli {

void writePlacement(JsonWriter &json, const Cloud &cloud, const CapacityQuestion &question, const Placement &placement);
void writeHours(JsonWriter &json, const Hours &hours);
void writeReview(JsonWriter &json, const Inventory &inventory, const CapacityReview &review, const HoursWords &words);
void writeBlindSpots(JsonWriter &json, const std::vector<Blindness> &blindSpots);

} // namespace fabricscope::cli
