#include "core/error.h"

namespace fabricscope {

Failure::Failure(Error error)
    : m_error(std::move(error))
    , m_text(m_error.text().toUtf8())
{
}

void fail(Error::Kind kind, const QString &where, const QString &message)
{
    throw Failure({kind, where, message});
}

void refuse(const QString &message)
{
    fail(Error::Kind::Refused, {}, message);
}

} // namespace fabricscope
