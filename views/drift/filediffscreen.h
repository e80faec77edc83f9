#pragma once

#include "views/common/screen.h"

namespace fabricscope {

class ConfigPane;

/// Two files, compared with no case.
class FileDiffScreen : public Screen
{
public:
    FileDiffScreen(Shell &shell, const QString &before, const QString &after);

    void present() override;

private:
    QString m_before;
    QString m_after;
    QComboBox *m_devices;
    ConfigPane *m_pane;
};

} // namespace fabricscope
