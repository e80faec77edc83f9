#include "analysis/daily/plans.h"

namespace fabricscope {

using namespace std::chrono_literals;

std::vector<FormField> FollowUp::fields()
{
    return {{"owner", Tr::tr("Owner"), Tr::tr("Who looks into it"), &owner},
            {"next", Tr::tr("Next evidence"), Tr::tr("What to get next"), &nextEvidence},
            {"due", Tr::tr("Due"), Tr::tr("A time, such as now+4h"), &due},
            {"done", Tr::tr("Done"), Tr::tr("It carries over until it is"), &isDone},
            {"summary", {}, {}, &summary},
            {"components", {}, {}, &components},
            {"incident", {}, {}, &incident}};
}

std::vector<FormField> ChangeRecord::fields()
{
    return {{"title", Tr::tr("Title"), Tr::tr("What is changed"), &title},
            {"owner", Tr::tr("Owner"), Tr::tr("Who makes it"), &owner},
            {"scope", Tr::tr("Scope"), Tr::tr("Components, racks and storage services, between commas"), &scope},
            {"hypothesis", Tr::tr("Hypothesis"), Tr::tr("Why it should help"), &hypothesis},
            {"prechecks", Tr::tr("Prechecks"), Tr::tr("What was checked first"), &prechecks},
            {"baseline", Tr::tr("Baseline"), Tr::tr("The name of a saved one"), &baseline},
            {"signal", Tr::tr("Signal"), Tr::tr("That it should move, such as storage.latency"), &signal},
            {"expect", Tr::tr("Expected effect"), Tr::tr("On that signal, in percent, such as -20"), &expectedPercent},
            {"abort", Tr::tr("Abort threshold"), Tr::tr("How many percent worse the jobs or that signal may get"),
             &abortPercent},
            {"rollback", Tr::tr("Rollback steps"), Tr::tr("How to take it back"), &rollback},
            {"at", Tr::tr("Made at"), Tr::tr("A time, or now; empty while it is only planned"), &at},
            {"window", Tr::tr("Measured for"), Tr::tr("Before and after, such as 30m"), &window},
            {"drill", Tr::tr("Failure drill"), Tr::tr("Something is broken on purpose"), &isDrill},
            {"restored", Tr::tr("Restored at"), Tr::tr("When a drill's failure was taken back"), &restored},
            {"state", Tr::tr("State"), Tr::tr("It is among the exceptions while it is open"),
             oneOf(state, {"open", "kept", "rolled-back", "abandoned"})}};
}

void ChangeRecord::check() const
{
    if (title.isEmpty() || scope.isEmpty())
        refuse(Tr::tr("A change needs a title and a scope."));
    if (signal.isEmpty() == expectedPercent.has_value())
        refuse(Tr::tr("An expected effect needs both a signal and a percentage."));
    if (!(abortPercent > 0) || window < 1min || window > 7 * 24h)
        refuse(Tr::tr("The abort threshold is above zero, and it is measured for a minute to a week."));
    if (restored && (!isDrill || !at || restored <= at))
        refuse(Tr::tr("Only a drill is restored, and after it was made."));
}

std::vector<FormField> VendorCase::fields()
{
    return {{"vendor", Tr::tr("Vendor"), Tr::tr("Who has the case"), &vendor},
            {"number", Tr::tr("Number"), Tr::tr("The vendor's"), &number},
            {"components", Tr::tr("Components"), Tr::tr("Between commas"), &components},
            {"summary", Tr::tr("Summary"), Tr::tr("What is wrong"), &summary},
            {"closed", Tr::tr("Closed"), Tr::tr("Whether the vendor is done"), &isClosed}};
}

void VendorCase::check() const
{
    if (vendor.isEmpty() || number.isEmpty())
        refuse(Tr::tr("A vendor case needs its vendor and its number."));
}

} // namespace fabricscope
