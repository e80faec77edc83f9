#include "evidence/masker.h"

#include <QMessageAuthenticationCode>

#include <re2/re2.h>

#include <array>

namespace fabricscope {

namespace {

constexpr std::size_t groupCount = 6;

/// Exactly one group takes part in a match, and it is the secret.
const RE2 &secretPattern()
{
    static const RE2 pattern = [] {
        const std::string name = R"((?i:token|secret|passw(?:or)?d|passphrase|[_-]pass|[_-]pwd|credentials?|[_-]jwt)"
                                 R"(|(?:api|access|secret|private|auth|account|license|wandb|\bs[am]|\bm)[_-]?key))";
        const std::string introduction
            = "(?:" + name + R"((?:=|\\?"?: ?)|--[\w-]*)" + name + R"( +|\b(?:sm|sa|m)_key +|wandb login +))";
        const std::string quoted = R"((?:\\?"([^\x00-\x1f"\\|]+)\\?"|'([^\x00-\x1f'"\\|]+)'))";
        // A bare value cannot start as JSON's own values do after a colon.
        const std::string bare = R"(([^\x00-\x20"'\\|,;{\[][^\x00-\x20"'\\|,;]*))";
        const std::string bareIntroduction
            = "(?:" + name + R"((?:=|: )|--[\w-]*)" + name + R"( +|\b(?:sm|sa|m)_key +|wandb login +))";
        const std::string inUrl = R"(:\\?/\\?/[^\x00-\x20/:@"'|]*:([^\x00-\x20/@"'|]+)@)";
        const std::string inHeader = R"((?:Bearer|(?i:authorization): Basic) +([\w.~+/=-]{8,}))";
        const std::string byShape
            = R"(\b(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]+|hf_[A-Za-z0-9]{30,}|gh[pousr]_[A-Za-z0-9]{30,})"
              R"(|github_pat_\w{30,}|glpat-[\w-]{20,}|nvapi-[\w-]{30,}|sk-[\w-]{32,})"
              R"(|xox[abprs]-[\w-]{10,}|A[KS]IA[A-Z0-9]{16}))";
        return RE2(introduction + quoted + '|' + bareIntroduction + bare + '|' + inUrl + '|' + inHeader + '|' + byShape,
                   RE2::Latin1);
    }();
    return pattern;
}

} // namespace

SecretMasker::SecretMasker(QByteArray key)
    : m_key(std::move(key))
{
}

std::string SecretMasker::maskOf(std::string_view secret) const
{
    if (secret.starts_with("masked-") && secret.size() == 11)
        return std::string(secret);
    const QByteArray digest
        = QMessageAuthenticationCode::hash(QByteArrayView(secret).toByteArray(), m_key, QCryptographicHash::Sha256);
    // So short that guessing against it confirms little, though the key travels with the case.
    return "masked-" + digest.toHex().left(4).toStdString();
}

void SecretMasker::mask(std::string &text) const
{
    std::array<re2::StringPiece, groupCount + 1> groups;
    std::string masked;
    std::size_t copied = 0;
    while (secretPattern().Match(text, copied, text.size(), RE2::UNANCHORED, groups.data(), groups.size())) {
        const auto secret = *std::find_if(groups.begin() + 1, groups.end(), [](auto group) { return !group.empty(); });
        const auto start = static_cast<std::size_t>(secret.data() - text.data());
        masked.append(text, copied, start - copied).append(maskOf({secret.data(), secret.size()}));
        copied = start + secret.size();
    }
    if (copied > 0)
        text = masked.append(text, copied);
}

} // namespace fabricscope
