#include "sources/config/filediff.h"

#include "config/grammar.h"
#include "config/wording.h"
#include "core/text.h"
#include "sources/config/reader.h"
#include "sources/config/secrets.h"
#include "sources/cutshort.h"
#include "sources/devicename.h"
#include "sources/filewalker.h"

#include <QFile>
#include <QFileInfo>
#include <QRandomGenerator>

#include <filesystem>

namespace fabricscope {

namespace {

constexpr qint64 mostBytes = qint64{256} << 20;

std::string textOf(const QString &path)
{
    QFile file(path);
    if (path.isEmpty())
        return {};
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        fail(Error::Kind::Unreadable, path, file.errorString() + '.');
    const auto checkSize = [&path](qint64 size) {
        if (size > mostBytes)
            fail(Error::Kind::Refused, path, Tr::tr("A config may be 256 MiB at most."));
    };
    checkSize(file.size());
    std::string text(static_cast<std::size_t>(file.size()), '\0');
    text.resize(static_cast<std::size_t>(std::max<qint64>(0, file.read(text.data(), file.size()))));
    // Setting up the reader of every encoding and archive takes longer than comparing a plain config does.
    if (!file.isSequential() && (text.empty() || (text.front() != '\xef' && text.find('\0') == std::string::npos)))
        return text;
    int count = 0;
    const auto onFile = [&](const QString &, const ByteSource &content) {
        TextStream stream(content);
        while (stream.extend())
            checkSize(std::ssize(stream.window()));
        text = stream.takeAll();
        ++count;
    };
    walkFiles({path}, {onFile, [](const QString &, const Error &error) { throw Failure(error); }}, {});
    if (count != 1 || text.find('\0') != std::string::npos)
        fail(Error::Kind::Malformed, path,
             count > 1 ? Tr::tr("It is an archive of several files. Unpack it first.")
                       : Tr::tr("It is binary data, not a config."));
    return text;
}

/// By their paths within it.
std::map<std::string, QString> filesIn(const QString &folder)
{
    namespace fs = std::filesystem;
    std::map<std::string, QString> files;
    std::error_code problem;
    const fs::path top = fs::path(folder.toStdString()) / "";
    for (fs::recursive_directory_iterator entry(top, problem); !problem && entry != fs::end(entry);
         entry.increment(problem)) {
        if (isClutter(toQString(entry->path().filename().native())))
            entry.disable_recursion_pending();
        else if (std::error_code ignored; !entry->is_directory(ignored))
            files.emplace(entry->path().native().substr(top.native().size()), toQString(entry->path().native()));
    }
    if (problem)
        fail(Error::Kind::Unreadable, folder, toQString(problem.message()) + '.');
    return files;
}

const SecretMasker &masker()
{
    static const SecretMasker ofThisRun(QByteArray::number(QRandomGenerator::system()->generate64()));
    return ofThisRun;
}

bool mayShowSecret(const config::Comparison &comparison)
{
    const auto mayShow = [](const config::Tree &tree, config::StatementId id) {
        return id
            && (containsText(tree.source(), "PRIVATE KEY")
                || mayHoldSecret(fullTextOf(tree, id) + '\n' + blockOf(tree, id), masker()));
    };
    return std::ranges::any_of(comparison.changes.list, [&](const config::Change &change) {
        return mayShow(*comparison.before, change.match.before) || mayShow(*comparison.after, change.match.after);
    });
}

} // namespace

std::vector<FilePair> pairFiles(const QString &before, const QString &after)
{
    const QFileInfo a(before);
    const QFileInfo b(after);
    if (!a.isDir() || !b.isDir())
        return {{{}, a.isDir() ? before + '/' + b.fileName() : before, b.isDir() ? after + '/' + a.fileName() : after}};
    std::map<std::string, FilePair> byPath;
    for (const auto &[name, path] : filesIn(before))
        byPath[name].before = path;
    for (const auto &[name, path] : filesIn(after))
        byPath[name].after = path;
    if (byPath.empty())
        refuse(Tr::tr("There are no files in either folder."));
    std::vector<FilePair> pairs;
    std::map<QString, std::vector<FilePair>> alone;
    for (auto &[name, pair] : byPath) {
        pair.device = deviceNamedByPath(toQString(name));
        (pair.before.isEmpty() || pair.after.isEmpty() ? alone[pair.device] : pairs).push_back(pair);
    }
    for (const auto &[device, files] : alone) {
        if (files.size() == 2 && files[0].before.isEmpty() != files[1].before.isEmpty())
            pairs.push_back({device, files[0].before + files[1].before, files[0].after + files[1].after});
        else
            pairs.insert(pairs.end(), files.begin(), files.end());
    }
    return pairs;
}

config::Comparison compareFiles(const FilePair &files, const DiffOptions &options)
{
    using namespace config;
    std::array texts{textOf(files.before), textOf(files.after)};
    for (std::string &text : texts) {
        if (!containsText(trimmed(text), "\n"))
            std::ranges::replace(text, '\r', '\n');
    }
    const std::array dialects{dialectOf(texts[0]), dialectOf(texts[1])};
    const Dialect dialect = trimmed(texts[0]).empty() ? dialects[1]
        : trimmed(texts[1]).empty()                   ? dialects[0]
                                                      : commonDialect(dialects[0], dialects[1]);
    Comparison comparison{.beforeTitle = files.before, .afterTitle = files.after, .rules = options.rules};
    const auto compare = [&](bool isMasked) {
        for (std::size_t side = 0; side < texts.size(); ++side) {
            namingFile(side == 0 ? files.before : files.after, [&] {
                if (isMasked)
                    maskConfig(texts.at(side), dialects.at(side), masker());
                Tree tree = parse(std::move(texts.at(side)), dialect);
                tree.isCutShort = tree.isCutShort || (dialect != Dialect::Lines && endsMidWord(tree.source()));
                (side == 0 ? comparison.before : comparison.after) = std::make_shared<const Tree>(std::move(tree));
            });
        }
        const bool areTwo = files.device.isEmpty() && areDifferentDevices(*comparison.before, *comparison.after);
        comparison.devices = options.devices.value_or(areTwo ? Devices::Different : Devices::Same);
        comparison.changes = changesOf(comparison.matcher(), options.rules);
    };
    compare(options.masking == DiffOptions::Masking::OfAll);
    if (options.masking == DiffOptions::Masking::OfChanges && mayShowSecret(comparison)) {
        texts = {std::string(comparison.before->source()), std::string(comparison.after->source())};
        compare(true);
    }
    const QString ownName = files.device.isEmpty() ? toQString(hostnameOf(*comparison.after)) : files.device;
    comparison.device = ownName.isEmpty() ? deviceNamedByPath(files.after) : ownName;
    return comparison;
}

} // namespace fabricscope
