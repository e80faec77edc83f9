#pragma once

class QWidget;

namespace fabricscope {

/// Makes Tab go through the controls in `whole` as they are laid out. Qt's own order is that in which they were added.
void orderTabsByLayout(QWidget &whole);

} // namespace fabricscope
