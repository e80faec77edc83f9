#pragma once

#include "reports/document.h"

#include <QTextBrowser>

namespace fabricscope {

/// Shows a document whose names can be clicked.
class Inspector : public QTextBrowser
{
    Q_OBJECT

public:
    explicit Inspector(QWidget *parent = nullptr);

    void display(const Document &content);

Q_SIGNALS:
    void followed(const fabricscope::Text &name);

private:
    QString m_shown;
};

} // namespace fabricscope
