#include "analysis/daily/filed.h"

namespace fabricscope {

void readFields(const QJsonObject &stored, const std::vector<FormField> &fields)
{
    // One that cannot be read keeps its usual value, so that the rest of the record still opens.
    for (const FormField &field : fields) {
        if (const QJsonValue value = stored[field.key]; value.isString())
            std::ignore = attempt([&] { field.read(value.toString(), QTimeZone::utc()); });
    }
}

QJsonObject storedFields(const std::vector<FormField> &fields, bool isRemoved)
{
    QJsonObject stored{{"removed", isRemoved}};
    for (const FormField &field : fields)
        stored[field.key] = storable(field.text(QTimeZone::utc()));
    return stored;
}

} // namespace fabricscope
