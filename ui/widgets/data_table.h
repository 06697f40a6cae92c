#pragma once

#include <QTableView>

namespace penstock {

/// The dense table of previews and mappings. Tab leaves it, and the arrow keys move inside it.
class DataTable : public QTableView {
    Q_OBJECT

public:
    explicit DataTable(QWidget* parent = nullptr);
};

} // namespace penstock
