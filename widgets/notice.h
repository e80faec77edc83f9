#pragma once

#include "core/tone.h"

#include <QLabel>

namespace fabricscope {

/// Shows plain text only, which can be selected.
QLabel *plainLabel(const QString &text = {}, Tone tone = Tone::Plain);

/// A wrapped statement in its tone's colour, with that tone's icon before it. It hides while it is empty.
class Notice : public QLabel
{
public:
    explicit Notice(QWidget *parent = nullptr);

    void say(const QString &text, Tone tone);
    Tone tone() const { return m_tone; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Plain;
};

} // namespace fabricscope
