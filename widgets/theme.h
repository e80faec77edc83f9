#pragma once

#include "core/tone.h"
#include "plot/painting.h"

#include <QColor>
#include <QFont>
#include <QIcon>

#include <array>

namespace fabricscope {

/// Colours by role.
struct Theme
{
    QColor window;
    QColor surface;
    QColor border;
    QColor hover;
    QColor grid;
    QColor text;
    QColor quiet;
    QColor line; // ordinary links and bands
    QColor accent;
    QColor tint; // behind what is selected
    QColor warning;
    QColor alarm;
    std::array<QColor, 4> series; // told apart by colour-blind eyes too

    const QColor &colourOf(Tone tone) const;
};

enum class Shade { Light, Dark };

/// That of the application's palette.
Shade currentShade();
/// For projectors.
enum class TypeSize { Usual, Large };

void applyTheme(Shade shade, TypeSize size = TypeSize::Usual);
const Theme &theme();

/// What level AA of WCAG 2 asks of text.
constexpr double leastContrast = 4.5;
/// As WCAG 2 measures it, from 1 to 21.
double contrastOf(const QColor &one, const QColor &other);
/// For text on a colour that stands for data.
QColor readableOn(const QColor &fill);

/// One of resources/icons, which follows the theme.
QIcon icon(const QString &name, Tone tone = Tone::Plain);
QFont scaledFont(double factor, QFont::Weight weight = QFont::Normal);

/// For a tool tip, which would otherwise take text that looks like markup for markup.
QString asTip(const QString &text);

} // namespace fabricscope
