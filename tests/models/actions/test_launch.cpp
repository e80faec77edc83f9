#include "actions/launch.h"
#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"
#include "workspace/cases.h"

using namespace fabricscope;
using namespace fabricscope::test;

class TestLaunch : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aNameStaysOneValueInALink()
    {
        Sandbox box;
        box.import({"fabricscope_site: 1\nlinks:\n  Grafana: https://g.example/d?host={host}&x=1\n  UFM: "
                    "https://u.example/{guid}\n"});
        const std::vector<WebLink> links = webLinksFor(*openCloud(box.casePath()), {{"host", "a&b=c#{guid}"}});
        QCOMPARE(links.size(), 1U);
        QCOMPARE(links.front().url.toEncoded(), "https://g.example/d?host=a%26b%3Dc%23%7Bguid%7D&x=1");
        QVERIFY_HAS(box.import({"fabricscope_site: 1\nlinks: {Run: 'file:///bin/sh'}\n"}).err, "must start with http");
    }

    void onlyPlainNamesReachACommand()
    {
        QCOMPARE(commandFor("xterm -e \"my ssh\" root@{host}", {{"host", "n1.pod"}}),
                 QStringList({"xterm", "-e", "my ssh", "root@n1.pod"}));
        for (const char *name : {"-oProxyCommand=x", "n1; true", "$(id)", "n1\n", ""})
            QVERIFY2(!attempt([name] { return commandFor("ssh {host}", {{"host", name}}); }), name);
    }
};

FABRICSCOPE_TEST(TestLaunch);
#include "test_launch.moc"
