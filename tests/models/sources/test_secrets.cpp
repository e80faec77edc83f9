#include "casefile/caseupdate.h"
#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"

using namespace fabricscope;
using namespace fabricscope::test;

class TestSecrets : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void reachNoPartOfTheCase_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("submit line") << QByteArray(
            "JobID|SubmitLine\n1|sbatch --export=HF_TOKEN=s3cr3tvalue,A=1 run.sh\n");
        QTest::newRow("job name") << QByteArray("JobID|JobName\n1|train --api-key s3cr3tvalue\n");
        QTest::newRow("URL in a comment") << QByteArray(
            "JobId=1 JobName=a\n   JobState=RUNNING\n   NodeList=n1\n   Comment=https://bob:s3cr3tvalue@host/x\n");
        QTest::newRow("skipped line") << QByteArray("node_load1 1\nbroken{ password=s3cr3tvalue\n");
        QTest::newRow("label") << QByteArray("node_load1{cmd=\"run --token s3cr3tvalue\"} 1\n");
        QTest::newRow("subnet manager's key") << QByteArray("routing_engine ftree\nsm_key s3cr3tvalue\n");
    }

    void reachNoPartOfTheCase()
    {
        QFETCH(QByteArray, text);
        Sandbox box;
        const Run run = box.import({text});
        QString everything = run.out + run.err + QString::fromLatin1(readFile(box.casePath()));
        const auto revision = openRevision(box.casePath());
        const BatchId batch = revision->batches().front().id;
        everything += QString::fromStdString(
            revision->original(batch) + (revision->blocks().empty() ? std::string() : revision->labelSets(batch)));
        QVERIFY(everything.contains("masked-"));
        QVERIFY(!everything.contains("s3cr3tvalue"));
    }
};

FABRICSCOPE_TEST(TestSecrets);
#include "test_secrets.moc"
