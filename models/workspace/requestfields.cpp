#include "workspace/requestfields.h"

namespace fabricscope {

namespace {

std::optional<Megabytes> sizeIn(const QString &text)
{
    const std::optional<Megabytes> size = parseMegabytes(text.toStdString());
    if (!text.isEmpty() && (!size || text.back().isDigit()))
        refuse(Tr::tr("\"%1\" is not a size with its unit, such as 80G.").arg(text.left(40)));
    return size;
}

void checkName(const QString &name, QStringList known, const QString &complaint)
{
    known.removeDuplicates();
    if (!name.isEmpty() && !known.contains(name))
        refuse(complaint.arg(name.left(60), known.isEmpty() ? Tr::tr("none") : listBriefly(known, 8)));
}

} // namespace

Request withFields(const Cloud &cloud, Request request, const RequestFields &fields)
{
    const auto pool = poolOf(cloud);
    QStringList partitions;
    QStringList reservations;
    for (const Pool::Member &node : fields.partition.isEmpty() ? std::span<const Pool::Member>() : pool->nodes)
        partitions += node.partitions;
    std::ranges::transform(pool->reservations, std::back_inserter(reservations), &Reservation::name);
    for (const QString &name : fields.partition.split(','))
        checkName(name, partitions, Tr::tr("The case has no partition \"%1\". It has %2."));
    checkName(fields.reservation, reservations, Tr::tr("The case has no reservation \"%1\". It has %2."));
    request.type = fields.type;
    request.gpuMemory = sizeIn(fields.gpuMemory);
    const std::optional<Megabytes> jobsOwn = std::exchange(request.memory, sizeIn(fields.memory));
    if (request.memory && !jobsOwn
        && std::ranges::none_of(pool->nodes, [](const Pool::Member &node) { return node.memory.has_value(); }))
        refuse(Tr::tr("The case does not say how much memory its nodes have. \"scontrol show node\" says."));
    request.partitions = fields.partition;
    request.tenant = fields.tenant;
    request.reservation = fields.reservation;
    request.duration = fields.duration.isEmpty() ? Duration() : orFail(readDuration(fields.duration));
    checkRequest(request);
    return request;
}

} // namespace fabricscope
