#include "config/changes.h"
#include "config/plan.h"
#include "config/yamlwords.h"
#include "core/error.h"
#include "core/text.h"
#include "tests/support/registry.h"
#include "tests/support/switchmodel.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

using namespace config;

constexpr unsigned trials = 150;

Tree treeOf(const QByteArray &text)
{
    return parse(text.toStdString(), dialectOf(viewOf(text)));
}

QStringList changesBetween(const Tree &a, const Tree &b)
{
    QStringList texts;
    for (const Change &change : changesOf({a, b, Devices::Same}, {}).list)
        texts.append(change.path.join(' ') + ": " + change.before.value_or("") + " > " + change.after.value_or(""));
    return texts;
}

/// As a switch takes them: "no" removes what starts so, a setting replaces its old value, and all else goes last.
void runCommands(Tree &device, std::string_view commands)
{
    std::vector<StatementId> modes{Tree::root};
    for (Lines lines(commands); const auto raw = lines.next();) {
        std::string_view line = trimmed(*raw);
        modes.resize(static_cast<std::size_t>(line.data() - raw->data()) / 2 + 1);
        const bool isRemoval = line.starts_with("no ") || line.starts_with("default ");
        line = isRemoval ? after(line, " ") : line;
        const bool takesValue
            = line.starts_with("mtu") || line.starts_with("description") || containsText(line, "remote-as");
        const std::string_view old
            = isRemoval ? line : line.substr(0, line.starts_with("neighbor") ? line.rfind(' ') : line.find(' '));
        for (const StatementId id :
             isRemoval || takesValue ? device.childrenOf(modes.back()) : std::vector<StatementId>()) {
            if (device[id].text == old || device[id].text.starts_with(std::string(old) + ' '))
                device.remove(id);
        }
        if (!isRemoval && line != "exit")
            modes.push_back(device.add(modes.back(), line));
    }
}

QJsonObject patched(QJsonObject object, QStringList path, const QJsonObject &operation)
{
    const QString key = path.takeFirst();
    if (object.contains(key) == (path.isEmpty() && operation["op"] == "add"))
        return {};
    if (!path.isEmpty())
        object[key] = patched(object[key].toObject(), path, operation);
    else if (operation["op"] == "remove")
        object.remove(key);
    else
        object[key] = operation["value"];
    return object;
}

Tree applied(const QByteArray &text, const std::string &plan, Syntax syntax)
{
    if (syntax == Syntax::Sonic) {
        QJsonObject object = QJsonDocument::fromJson(text).object();
        for (const QJsonValue operation : QJsonDocument::fromJson(QByteArray::fromStdString(plan)).array())
            object = patched(object, operation["path"].toString().split('/').mid(1), operation.toObject());
        return treeOf(QJsonDocument(object).toJson());
    }
    if (syntax > Syntax::Frr)
        return treeOf(text + QByteArray::fromStdString(plan));
    Tree device = treeOf(text);
    runCommands(device, plan);
    // FRR does not list an interface that has no settings.
    for (const StatementId id : device.childrenOf(Tree::root)) {
        if (syntax == Syntax::Frr && device[id].isLeaf() && device[id].text.starts_with("interface"))
            device.remove(id);
    }
    return device;
}

/// The other way to write the same dialect, where it has one.
Syntax twinOf(Syntax syntax)
{
    using enum Syntax;
    return std::array{Eos, Frr, JunosSet, JunosBraces, NvueSet, NvueYaml, Sonic}.at(static_cast<std::size_t>(syntax));
}

Syntax syntaxOfRow()
{
    return Syntax(QByteArray(QTest::currentDataTag()).left(1).toInt());
}

void addRows()
{
    QTest::addColumn<bool>("unused");
    for (const char *name : {"0 eos", "1 frr", "2 junos braces", "3 junos set", "4 nvue yaml", "5 nvue set", "6 sonic"})
        QTest::newRow(name) << true;
}

} // namespace

class TestConfigProperties : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    /// An indented comment sends a text to libyaml.
    void yamlAsSwitchesWriteItReadsAsAnyOther()
    {
        const auto wordsOf = [](const QByteArray &text) {
            return attempt([&] {
                       std::vector<std::pair<std::string, std::uint32_t>> words;
                       for (const YamlWords read(viewOf(text)); const auto &[word, end] : read.list)
                           words.emplace_back(word, end);
                       return words;
                   })
                .value_or(std::vector<std::pair<std::string, std::uint32_t>>{{"invalid", 0}});
        };
        const QByteArrayList slips{" ",  "  ", "\n", ":", ": ",  "- ",  "'",  "\"", "#",
                                   " #", "{}", "\t", ",", "a b", "&a ", "\\", "\r"};
        std::mt19937 random(1);
        for (int turn = 0; turn < 6000; ++turn) {
            QByteArray text = SwitchModel::random(random, 2).text(Syntax::NvueYaml, random);
            for (int edit = 0; edit < turn % 3; ++edit)
                text.replace(static_cast<qsizetype>(random() % text.size()), static_cast<qsizetype>(random() % 3),
                             random() % 4 == 0 ? QByteArray() : slips[static_cast<qsizetype>(random() % slips.size())]);
            QVERIFY2(wordsOf(text) == wordsOf(" #\n" + text), text.constData());
        }
    }

    void harmlessReorderingIsNoChange_data() { addRows(); }
    void harmlessReorderingIsNoChange()
    {
        for (unsigned seed = 0; seed < trials; ++seed) {
            std::mt19937 random(seed);
            const SwitchModel model = SwitchModel::random(random);
            const Tree tree = treeOf(model.text(syntaxOfRow(), random));
            QVERIFY(tree.size() > 20 && tree.dialect() != Dialect::Lines);
            QCOMPARE(changesBetween(tree, treeOf(model.text(twinOf(syntaxOfRow()), random))).join('\n'), "");
        }
    }

    void oneEditIsExactlyThatChange_data() { addRows(); }
    void oneEditIsExactlyThatChange()
    {
        for (unsigned seed = 0; seed < trials; ++seed) {
            std::mt19937 random(seed);
            SwitchModel model = SwitchModel::random(random);
            const Tree before = treeOf(model.text(syntaxOfRow(), random));
            const QByteArray sign = model.edit(random, syntaxOfRow());
            const QStringList changes = changesBetween(before, treeOf(model.text(syntaxOfRow(), random)));
            QVERIFY2(changes.size() == 1, qPrintable(sign + changes.join('\n')));
            QVERIFY_HAS(changes.front(), sign);
        }
    }

    void aPlanAppliedToOneGivesTheOther_data() { addRows(); }
    void aPlanAppliedToOneGivesTheOther()
    {
        const Syntax syntax = syntaxOfRow();
        const Syntax asCommands = syntax == Syntax::JunosBraces || syntax == Syntax::NvueYaml ? twinOf(syntax) : syntax;
        for (unsigned seed = 0; seed < trials; ++seed) {
            std::mt19937 random(seed);
            const SwitchModel first = SwitchModel::random(random, 9);
            SwitchModel second = first;
            for (unsigned count = 0; count <= seed % 6; ++count)
                second.edit(random, syntax);
            const Tree target = treeOf(second.text(syntax, random));
            const std::string plan = planFor(treeOf(first.text(syntax, random)), target);
            const QStringList left = changesBetween(applied(first.text(asCommands, random), plan, syntax), target);
            QVERIFY2(left.isEmpty(), qPrintable(toQString(plan) + left.join('\n')));
        }
    }
};

FABRICSCOPE_TEST(TestConfigProperties);
#include "test_properties.moc"
