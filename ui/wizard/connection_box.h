#pragma once

#include <QComboBox>

namespace penstock {

class WizardDraft;

/// The connections that the wizard can use, and the ways to correct one and to make one.
class ConnectionBox : public QComboBox {
    Q_OBJECT

public:
    using QComboBox::QComboBox;

    /// Call once, first.
    void bind(WizardDraft& draft);
    /// May be empty.
    void showConnection(const QString& name);

Q_SIGNALS:
    void picked(const QString& connection);

private:
    void take(int index);
    void editShown();

    WizardDraft* draft_ = nullptr;
    QString shown_;
    /// Negative if there is no such entry.
    int editIndex_ = -1;
};

} // namespace penstock
