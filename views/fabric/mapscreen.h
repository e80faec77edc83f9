#pragma once

#include "views/common/lanepanel.h"
#include "views/common/screen.h"
#include "widgets/map/mapview.h"

class QLineEdit;

namespace fabricscope {

/// The whole fabric at any moment, over a timeline that moves it.
class MapScreen : public Screen
{
public:
    explicit MapScreen(Shell &shell);

    void present() override;
    /// As SVG, PNG or DOT, by the name's ending.
    void exportTo(const QString &path);

private:
    struct Layout;

    void addMapTools();
    void loadLayout();
    void loadLook();
    void showSelection();

    MapView *m_map;
    Pane *m_mapPane;
    LanePanel *m_time;
    QLineEdit *m_overlay;
    QAction *m_compare = nullptr;
    QWidget *m_colouring = nullptr;

    LatestRequest m_layingOut;
    LatestRequest m_colouringIn;
    LatestRequest m_scoping;
    std::shared_ptr<const Cloud> m_cloud;
    std::shared_ptr<const FabricColourist> m_colourist;
    Fold m_fold = Fold::Pod;
    std::shared_ptr<const Layout> m_layout; // null until it is made
    std::shared_ptr<const Layout> m_shownLayout;
    std::optional<MapQuestion> m_question;
    Document m_details;
};

/// The buttons that lead from the map to a traced path and back.
QWidget *fabricPageChoice(Navigation &navigation);

} // namespace fabricscope
