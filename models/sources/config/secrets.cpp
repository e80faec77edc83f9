#include "sources/config/secrets.h"

#include "config/wording.h"
#include "core/error.h"
#include "core/patterns.h"
#include "core/text.h"

#include <set>

namespace fabricscope {

namespace {

const Pattern &hint()
{
    static const Pattern pattern(
        R"((?i)pass|secret|key|token|psk|communit|auth|priv|snmp|cak|bindpw|encrypt|md5|\$\w+\$)");
    return pattern;
}

/// Each secret is the first of a pattern's groups that takes part.
void maskMatches(std::string &text, const Pattern &pattern, const SecretMasker &masker)
{
    constexpr std::string_view keywords = " strength-check hardening policy encryption minimum recovery prompt "
                                          "secure-mode chain enable enabled disabled { {} [] null ";
    std::string masked;
    std::string_view rest = text;
    const char *copied = text.data();
    while (const auto found = pattern.take(rest)) {
        std::string_view secret = *std::find_if(found->begin() + 1, found->end() - 1,
                                                [](std::string_view group) { return !group.empty(); });
        const bool isBare = !secret.empty() && secret.data() + secret.size() == rest.data();
        secret.remove_suffix(isBare && (secret.ends_with(';') || secret.ends_with(',')) ? 1 : 0);
        if (secret.empty() || (isBare && isAmong(secret, keywords)))
            continue;
        masked.append(copied, secret.data()).append(masker.maskOf(secret));
        copied = secret.data() + secret.size();
    }
    if (!masked.empty())
        text = masked.append(copied, static_cast<std::size_t>(text.data() + text.size() - copied));
}

void maskLine(std::string &line, const SecretMasker &masker)
{
    static const std::string value = R"re((?:"((?:[^"\\]|\\.)*)"|'([^']*)'|([^\s"']\S*)))re";
    static const std::string kinds
        = R"((?:(?:\d{1,2}|8a|md5|sha-?\d*|hmac-sha\S*|ascii-text|hexadecimal|encrypted|clear|text|type|value|key-string|aes-?\d*|3?des|-\S+:)[ \t]+)*)";
    static const std::string keyword
        = R"((?:[\w-]*[_-])?(?:password|passwd|secret|passkey|passphrase|psk|cak|bindpw|token)|(?:pre-?shared|authentication|auth|privacy|priv|encryption)[_-]?key|key-string|key-hash)";
    static const std::array patterns{
        Pattern(R"((?i)(?:^|[\s"'{,])(?:)" + keyword
                + R"re()(?:"\s*:\s*"((?:[^"\\]|\\.)*)"|(?:'?[ \t]*[:=][ \t]*|[ \t]+))re" + kinds + value + ')'),
        Pattern(
            R"((?i)(?:message-digest-key|authentication (?:text|md5)|(?:tacacs|radius|ldap)-server .*?\bkey|server(?:-private)? .*?\bkey [07]|^\s*key (?:\d+ )?[0678]a?|isakmp key|snmp-server community|sflow .*key) +)"
            + kinds + value),
        // Of IS-IS, BFD, OSPFv3, PIM and HSRP.
        Pattern(
            R"((?i)(?:\bauth(?:entication)? (?:(?:key-id|keyed\S*) .*?\b)?(?:hex-)?key|ah-md5|ipsec spi \d+ (?:md5|sha1)(?: passphrase)?|standby \d+ authentication) +)"
            + kinds + value),
        Pattern(
            R"(snmp-server host \S+ (?:(?:vrf \S+|use-vrf \S+|traps|informs|version \S+|port \d+) )*(?:use-vrf \S+|source-interface \S+|)"
            + value + ')'),
        Pattern(R"(snmp-server .*? auth )" + kinds + value),
        Pattern(R"(snmp-server .*? priv )" + kinds + value),
        Pattern(R"((\$(?:\d[a-z]?|sha\w+|y)\$[^\s"';]+))"),
    };
    for (const Pattern &pattern : patterns)
        maskMatches(line, pattern, masker);
}

/// Those that only their place in the tree gives away, such as a community that is a key in JSON.
std::set<std::string> placedSecrets(const config::Tree &tree)
{
    static const Pattern place(
        R"((?:^SNMP_COMMUNITY|\bsnmp (?:routing-instance-access )?community|snmp .*(?:trap-group|community-name)|readonly-community(?:-v6)?|community-password|auth-(?:md5|sha)|encrypt-(?:aes|des)|(?i:ntp.*key \S+ value)|md5 \S+ key) $)");
    std::set<std::string> secrets;
    for (const config::StatementId id : tree.ids()) {
        const config::StatementId parent = tree[id].parent;
        if (parent
            && (tree[parent].text == "value" || tree[parent].text == "trap-group" || hint().isIn(tree[parent].text))
            && place.isIn(fullTextOf(tree, parent) + ' '))
            secrets.emplace(tree[id].text);
    }
    secrets.erase("");
    return secrets;
}

void maskPlaced(std::string &text, const std::string &secret, const SecretMasker &masker)
{
    // JSON may have escaped any character that is no letter or digit.
    std::string spelling;
    for (const char c : secret)
        spelling += isLetterOrDigit(c) ? std::string(1, c)
                                       : R"((?:\\u[[:xdigit:]]{4}|[\\']?)" + RE2::QuoteMeta(std::string(1, c)) + ')';
    // One that is an ordinary word is left alone where it is used as one.
    const bool isWord = std::ranges::all_of(secret, [](char c) { return c >= 'a' && c <= 'z'; }) || secret.size() < 4;
    const std::string anywhere = R"((?:^|[\s"'|])()" + spelling + R"()(?:$|[\s"':;]))";
    const std::string asValue = R"((?:(?i:community)[\w-]*|trap-group|auth-\w+|encrypt-\w+|value|key)["':]*[ |]["']?()"
        + spelling + R"()(?:$|[\s"':;])|(?:^|[\s{])["']?()" + spelling + R"()["']?:)";
    maskMatches(text, Pattern("(?m)" + (isWord ? asValue : anywhere)), masker);
}

} // namespace

void maskConfig(std::string &text, config::Dialect dialect, const SecretMasker &masker)
{
    static const Pattern privateKey(R"(-----BEGIN [A-Z ]*PRIVATE KEY-----((?s:.+?))(?:-----END|\z))");
    static const Pattern anyPlace(R"((?i)communit|auth-|encrypt-|trap-group|ntp_key|\bkey\b)");
    // A no-break space or an escape sequence beside a keyword would hide it.
    if (dialect != config::Dialect::Lines)
        config::removeTerminalNoise(text);
    if (containsText(text, "PRIVATE KEY"))
        maskMatches(text, privateKey, masker);
    if (isWordTree(dialect) && anyPlace.isIn(text)) {
        for (const std::string &secret : placedSecrets(config::parse(text, dialect)))
            maskPlaced(text, secret, masker);
    }
    std::string masked;
    std::size_t copied = 0;
    for (std::string_view rest = text; const auto found = hint().find(rest);) {
        const auto at = static_cast<std::size_t>(found->front().data() - text.data());
        const std::size_t start = text.rfind('\n', at) + 1;
        const std::size_t end = std::min(text.find('\n', at), text.size());
        std::string line = text.substr(start, end - start);
        maskLine(line, masker);
        masked.append(text, copied, start - copied).append(line);
        copied = end;
        rest = std::string_view(text).substr(end);
    }
    text = masked.append(text, copied);
    masker.mask(text);
}

bool mayHoldSecret(std::string fullText, const SecretMasker &masker)
{
    static const Pattern otherHint(R"((?i)pwd|cred|jwt|bearer)");
    masker.mask(fullText);
    return hint().isIn(fullText) || otherHint.isIn(fullText) || containsText(fullText, "masked-");
}

} // namespace fabricscope
