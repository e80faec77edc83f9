#pragma once

#include "core/error.h"
#include "core/text.h"

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/yaml.h>

namespace fabricscope::yaml {

/// Empty for a key that is absent.
inline QString text(const YAML::Node &node)
{
    return node && !node.IsNull() ? toQString(node.as<std::string>()) : QString();
}

inline QString place(const QString &source, const YAML::Mark &mark)
{
    return mark.is_null() ? source : source + ':' + QString::number(mark.line + 1);
}

/// Runs `use` on the document, and turns the library's exceptions into a Failure that names the line.
template <class Use>
void withDocument(std::string_view text, const QString &source, const Use &use)
{
    try {
        use(YAML::Load(std::string(text)));
    } catch (const YAML::DeepRecursion &problem) {
        fail(Error::Kind::Malformed, place(source, problem.mark),
             Tr::tr("It is nested more than %1 deep, which is the limit.").arg(problem.depth()));
    } catch (const YAML::Exception &problem) {
        fail(Error::Kind::Malformed, place(source, problem.mark),
             Tr::tr("This is not the YAML expected here (%1).").arg(toQString(problem.msg)));
    }
}

} // namespace fabricscope::yaml
