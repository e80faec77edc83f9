#include "items/navigation.h"

namespace fabricscope {

void Navigation::go(const Place &place)
{
    if (place == this->place())
        return;
    m_isScrubbing = false;
    m_places.resize(++m_current);
    m_places.push_back(place);
    Q_EMIT moved();
}

void Navigation::amend(const Place &place)
{
    m_places[m_current] = place;
    Q_EMIT moved();
}

void Navigation::scrub(Time moment)
{
    Place next = place();
    next.moment = moment;
    m_isScrubbing && !canGoForward() ? amend(next) : go(next);
    m_isScrubbing = true;
}

void Navigation::restart(const Place &place)
{
    m_places = {place};
    m_current = 0;
    Q_EMIT moved();
}

void Navigation::back()
{
    if (!canGoBack())
        return;
    --m_current;
    Q_EMIT moved();
}

void Navigation::forward()
{
    if (!canGoForward())
        return;
    ++m_current;
    Q_EMIT moved();
}

void Navigation::openJob(const QString &id, std::optional<Time> moment)
{
    Place next = place();
    next.view = View::Jobs;
    next.job = id;
    next.moment = moment;
    next.selection.clear();
    go(next);
}

} // namespace fabricscope
