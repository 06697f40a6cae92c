#pragma once

#include "ui/fields/field_editor.h"
#include "ui/support/background_job.h"

#include <QBoxLayout>

class QPushButton;

namespace penstock {

class NoticeList;

/// The Test connection button and its answer, which is withdrawn when the connection changes. A test that succeeds lets
/// previews reach the connection's host.
class ConnectionTester : public QWidget {
    Q_OBJECT

public:
    /// The context's document is the connection. `direction` leads from the button to the answer.
    ConnectionTester(FormContext context, QBoxLayout::Direction direction, QWidget* parent);

    /// What the test reaches in the connection's place, or null. A change withdraws the answer.
    void setStandIn(const Json& standIn);

Q_SIGNALS:
    void succeeded();
    void withdrawn();

private:
    void test();
    void withdraw();

    FormContext context_;
    QPushButton* button_;
    NoticeList* answer_;
    Json standIn_;
    BackgroundJob job_;
};

} // namespace penstock
