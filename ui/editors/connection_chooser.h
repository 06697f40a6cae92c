#pragma once

#include "engine/api/catalog.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace penstock {

using ConnectionKinds = std::vector<const ConnectionKind*>;

/// Those that a new connection or a stand-in may have, by label.
ConnectionKinds offeredConnectionKinds();

/// The kinds of connection, below a search box. One is always picked.
class ConnectionChooser : public QWidget {
    Q_OBJECT

public:
    explicit ConnectionChooser(QWidget* parent = nullptr);

    /// Call once, first. They must include the local folder, which is picked.
    void offer(ConnectionKinds kinds);
    const ConnectionKind& kind() const;

Q_SIGNALS:
    void picked();
    /// Enter was pressed.
    void confirmed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void narrow(const QString& typed);

    ConnectionKinds kinds_;
    int picked_ = 0;
    QLineEdit* search_;
    QListWidget* list_;
};

} // namespace penstock
