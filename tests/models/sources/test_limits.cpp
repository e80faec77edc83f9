#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"
#include "tests/support/testserver.h"

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

#ifdef FABRICSCOPE_SANITIZED // a sanitizer reserves terabytes
const QString memoryCap;
#else
const QString memoryCap = "ulimit -v 1048576; ";
#endif

} // namespace

class TestLimits : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void isRefusedWithinAGibibyte_data()
    {
        QTest::addColumn<QString>("recipe");
        QTest::addColumn<QString>("reason");
        const QString jobs = "printf 'JobID|State|NodeList\\n1|RUNNING|%s\\n' ";
        const QString nest = "head -c 100000 /dev/zero | tr '\\0' ";
        QTest::newRow("a huge document") << jobs + "n1 >in; yes '2|RUNNING|n2' | head -n 30000 >>in; truncate -s 3G in"
                                         << "more than 1 GiB";
        QTest::newRow("a bomb") << "(" + jobs + "n1; yes '2|RUNNING|n2' | head -c 200M) | zstd -q >in"
                                << "500 times its size";
        QTest::newRow("a bomb that is passed over")
            << "truncate -s 300M zeros; tar --zstd -cf in zeros" << "500 times its size";
        QTest::newRow("archives in archives")
            << jobs + "n1 >in; for i in 1 2 3 4 5; do tar cf out in; mv out in; done" << "more than 4 deep";
        QTest::newRow("many files")
            << "mkdir d; tar cf - d | head -c 512 >entry; for i in $(seq 9); do cat entry entry "
               ">two; mv two entry; done; gzip -1 entry; yes entry.gz | head -n 400 | xargs cat >in"
            << "more than 200,000 files";
        QTest::newRow("hosts") << jobs + "'a[1-999999]b[1-999999]' >in" << "1,000,000 hosts";
        QTest::newRow("long hosts") << jobs + "\"$(" + nest + "a)[1-999999]\" >in" << "255 characters";
        QTest::newRow("hosts of many jobs")
            << "(" + jobs + "n1; for i in $(seq 2 900); do echo \"$i|RUNNING|r${i}n[1-999999]\"; done) >in"
            << "different hosts";
        QTest::newRow("deep JSON") << "(printf '{\"jobs\":'; " + nest + "'['; " + nest + "']'; echo '}') >in"
                                   << "too deep";
        QTest::newRow("deep YAML") << "(printf 'fabricscope_site: 1\\naliases: '; " + nest + "'[') >in" << "deep";
        QTest::newRow("a deep config")
            << "(echo 'version 21.4R1;'; echo 'system {'; yes 'interfaces {' | head -n 9000) >in" << "100 deep";
    }

    void isRefusedWithinAGibibyte()
    {
        QFETCH(QString, recipe);
        QFETCH(QString, reason);
        const Sandbox box;
        QCOMPARE(box.run("sh", {"-c", recipe}).status, 0);
        const Run run
            = box.run("sh", {"-c", memoryCap + "exec \"$0\" import case.fscase in", PROGRAM_DIR "/fabricscope-cli"});
        QVERIFY_HAS(run.err, reason);
        QCOMPARE(run.status, 2);
    }

    void aHugeReplyIsRefusedUnread()
    {
        const TestServer server([](const TestServer::Request &) {
            return TestServer::Reply{.body = rangeReply({}), .missingBytes = qsizetype{1} << 40};
        });
        QVERIFY_HAS(Sandbox().cli("pull", {"--prometheus", server.url(), "--from", "now-1h", "--to", "now"}).err,
                    "over 16 GiB");
    }
};

FABRICSCOPE_TEST(TestLimits);
#include "test_limits.moc"
