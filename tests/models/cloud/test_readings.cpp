#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

QString readings(const Sandbox &box, const QString &component, const QString &signal)
{
    for (const QJsonValue entry : box.cli("series", {component})["signals"].toArray()) {
        QStringList values;
        for (const QJsonValue sample : entry["traces"][0]["values"].toArray())
            values.append(textOf(sample[1]).replace("'NaN'", "-"));
        if (entry["signal"] == signal)
            return values.join(' ');
    }
    return "no such signal";
}

QByteArray ofGpu(const QByteArray &metric, const QByteArrayList &values, const QByteArray &more = {})
{
    return series(metric, "'Hostname':'n1','gpu':'0'" + more, values);
}

QByteArray ofAdapter(const QByteArray &metric, const QByteArrayList &values)
{
    return series(metric, "'instance':'n1:9100','device':'mlx5_0','port':'1'", values);
}

} // namespace

class TestReadings : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void handlesTheTraps_data()
    {
        QTest::addColumn<QByteArrayList>("evidence");
        QTest::addColumn<QString>("signal");
        QTest::addColumn<QString>("expected");
        using List = QByteArrayList;
        QTest::newRow("blanks are no reading")
            << List{ofGpu("DCGM_FI_DEV_GPU_UTIL", {"90", "4294967295", "2147483632", "80"})} << "gpu.utilisation"
            << "90 - - 80";
        QTest::newRow("a gap is no zero") << List{ofGpu("DCGM_FI_DEV_GPU_TEMP", {"50", "51", "52", "", "", "53"})}
                                          << "gpu.temperature" << "50 51 52 - 53";
        QTest::newRow("a reset is no negative rate")
            << List{ofAdapter("node_infiniband_symbol_error_total", {"30", "90", "0", "30"})} << "port.symbol_errors"
            << "2 - 1";
        QTest::newRow("a stuck counter is no zero rate")
            << List{ofAdapter("node_infiniband_symbol_error_total", {"65505", "65535", "65535"})}
            << "port.symbol_errors" << "1 -";
        QTest::newRow("errors add up") << List{ofAdapter("node_infiniband_symbol_error_total", {"0", "30"}),
                                               ofAdapter("node_infiniband_port_errors_received_total", {"0", "60"})}
                                       << "port.errors" << "3";
        QTest::newRow("pods are stitched") << List{ofGpu("DCGM_FI_DEV_GPU_TEMP", {"50", "51"}, ",'pod':'a'"),
                                                   ofGpu("DCGM_FI_DEV_GPU_TEMP", {"", "", "52"}, ",'pod':'b'")}
                                           << "gpu.temperature" << "50 51 52";
        QTest::newRow("MIG slices are not added") << List{ofGpu("DCGM_FI_DEV_POWER_USAGE", {"300"}, ",'GPU_I_ID':'1'"),
                                                          ofGpu("DCGM_FI_DEV_POWER_USAGE", {"300"}, ",'GPU_I_ID':'2'")}
                                                  << "gpu.power" << "300";
        QTest::newRow("zeros after Xid 31") << List{ofGpu("DCGM_FI_PROF_PIPE_TENSOR_ACTIVE", {"0.5", "0", "0"}),
                                                    ofGpu("DCGM_FI_DEV_XID_ERRORS", {"0", "31", "31"})}
                                            << "gpu.tensor" << "50 - -";
    }

    void handlesTheTraps()
    {
        QFETCH(QByteArrayList, evidence);
        QFETCH(QString, signal);
        QFETCH(QString, expected);
        Sandbox box;
        QCOMPARE(box.import({rangeReply(evidence)}).status, 0);
        QCOMPARE(readings(box, "n1", signal), expected);
    }

    void correctsAnExporterThatCountsWordsAsBytes()
    {
        const TestFabric fabric = TestFabric::twoLeaves();
        Sandbox box;
        box.import({fabric.ibnetdiscover(),
                    rangeReply({ofAdapter("node_infiniband_port_data_transmitted_bytes_total", {"0", "1200"}),
                                series("infiniband_switch_port_receive_data_bytes_total",
                                       "'port':'1','guid':'" + fabric.guid("leaf1") + "'", {"0", "300"})})});
        QCOMPARE(readings(box, "leaf1/1", "port.receive"), "40");
    }

    void aSiteAddsItsOwnMetric()
    {
        Sandbox box;
        box.import({rangeReply({ofGpu("site_gpu_millicelsius", {"61000"})}),
                    "fabricscope_site: 1\nsignals:\n- {key: gpu.temperature, metrics: [{name: site_gpu_millicelsius, "
                    "subject: gpu, scale: 0.001}]}\n"});
        QCOMPARE(readings(box, "n1/gpu0", "gpu.temperature"), "61");
    }
};

FABRICSCOPE_TEST(TestReadings);
#include "test_readings.moc"
