#pragma once

class QMainWindow;

namespace fabricscope {

/// The menus' keys, and the gestures of the timelines and the map.
void showShortcutSheet(QMainWindow &window);

} // namespace fabricscope
