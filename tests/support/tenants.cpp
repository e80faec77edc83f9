#include "tests/support/tenants.h"

#include "tests/support/evidence.h"

#include <QDateTime>
#include <QTimeZone>

#include <random>

namespace fabricscope::test {

namespace {

constexpr int sampleCount = 40;

QByteArray timeAt(int sample)
{
    return QDateTime::fromSecsSinceEpoch(tenOClock + 30LL * sample, QTimeZone::utc())
        .toString("yyyy-MM-ddTHH:mm:ss")
        .toUtf8();
}

QByteArray job(const QByteArray &id, const QByteArray &name, const QByteArray &user, const QByteArray &account,
               const QByteArray &node, const QByteArray &gpus, int from, int to)
{
    return "JobId=" + id + " JobName=" + name + "\n   UserId=" + user + "(1000) GroupId=g(1)\n   Account=" + account
        + "\n   JobState=" + (to < sampleCount ? "COMPLETED" : "RUNNING") + "\n   SubmitTime=" + timeAt(from - 1)
        + "\n   StartTime=" + timeAt(from) + " EndTime=" + timeAt(to) + "\n   NodeList=" + node
        + "\n   NumNodes=1\n   TRES=node=1,gres/gpu=2\n     Nodes=" + node + " CPU_IDs=0 Mem=1 GRES=gpu:2(IDX:" + gpus
        + ")\n\n";
}

} // namespace

SharedCloud::SharedCloud(unsigned seed, unsigned naming)
{
    std::mt19937 own(seed);
    std::mt19937 theirs(seed * 7919 + naming);
    const auto below
        = [](std::mt19937 &random, int count) { return static_cast<int>(random() % static_cast<unsigned>(count)); };
    const auto secret = [this](const QByteArray &text) { return secrets.emplace_back(text).toUtf8(); };
    const auto word = [&](int length) {
        QByteArray text;
        while (text.size() < length)
            text += "bcdfghjkqvwxz"[below(theirs, 13)];
        return text;
    };
    const auto digits = [&](int least) { return QByteArray::number(least + below(theirs, least)); };
    TestFabric fabric;
    QByteArray jobs;
    QByteArrayList telemetry;
    const QByteArray leaf = secret(word(5) + "-leaf" + digits(10));
    const QByteArray stem = word(4) + "-n0";
    for (int n = 1, count = 1 + below(own, 3); n <= count; ++n) {
        const QByteArray node = secret(stem + QByteArray::number(n));
        fabric.cable(node + " mlx5_0", 1, leaf, n);
        const int start = below(own, 2) * (3 + below(own, 5)) - 1;
        const int end = below(own, 3) == 0 ? 34 + below(own, 4) : 500;
        const int onset = below(own, 3) == 0 ? sampleCount : 18 + below(own, 6);
        const bool isThrottled = below(own, 2) == 0;
        const QByteArray tenant = secret(word(6) + '-' + word(5));
        const QByteArray user = secret(word(7));
        const QByteArray name = secret(word(6) + '_' + digits(10));
        const auto id = [&](int number) {
            return secret(digits(n % 2 == 0 ? 100'000 : 20'000).chopped(2) + QByteArray::number(n * 10 + number));
        };
        jobs += job(id(1), name, user, tenant, node, "2-3", -50, 500)
            + job(id(2), name, user, tenant, node, "0-1", -90, start)
            + job("70" + QByteArray::number(n), "run " + QByteArrayList{tenant, user, name, leaf}[below(own, 4)], "ann",
                  "acme", node, "0-1", start, end);
        if (end < sampleCount)
            jobs += job(id(3), name, user, tenant, node, "0-1", end, 500);
        for (int gpu = 0; gpu < 4; ++gpu) {
            const QByteArray labels = "'Hostname':'" + node + "','gpu':'" + QByteArray::number(gpu) + "','namespace':'"
                + (gpu == 3 ? secret(word(8)) : "default") + '\'';
            const auto isOwn = [=](int i) { return gpu < 2 && i > start && i < end; };
            telemetry << series("DCGM_FI_PROF_PIPE_TENSOR_ACTIVE", labels, sampleCount,
                                [&](int i) { return isOwn(i) ? (i < onset ? 0.6 : 0.4) : below(theirs, 100) / 100.0; })
                      << series("DCGM_FI_DEV_SM_CLOCK", labels, sampleCount,
                                [&](int i) { return isOwn(i) && isThrottled && gpu == 0 && i >= onset ? 900 : 1980; });
        }
    }
    files = {fabric.ibnetdiscover(), jobs, rangeReply(telemetry)};
    for (const QByteArray &text : {fabric.guid(leaf), "10." + digits(100) + '.' + digits(10) + '.' + digits(10),
                                   "/scratch/" + word(6) + '/' + word(5), word(6) + '@' + word(5) + ".com",
                                   "fd00:" + digits(1000) + "::" + digits(10)})
        secret(text);
}

} // namespace fabricscope::test
