#pragma once

#include <QByteArray>

#include <string>

namespace fabricscope {

/// Replaces credentials with a short keyed digest. Equal secrets stay equal within a case, so a change still shows.
class SecretMasker
{
public:
    explicit SecretMasker(QByteArray key);

    /// Leaves line breaks, quotes and column separators alone, so that the text still parses.
    void mask(std::string &text) const;

    /// What stands for one secret.
    std::string maskOf(std::string_view secret) const;

private:
    QByteArray m_key;
};

} // namespace fabricscope
