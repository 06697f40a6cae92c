#pragma once

#include "ui/fields/field_editor.h"
#include "ui/support/background_job.h"

#include <QBoxLayout>

namespace penstock {

class NoticeList;

/// The Test connection button and its answer, which is withdrawn when the connection changes. A test that succeeds lets
/// previews reach the connection's host.
class ConnectionTester : public QWidget {
    Q_OBJECT

public:
    /// The context's document is the connection. `direction` leads from the button to the answer.
    ConnectionTester(FormContext context, QBoxLayout::Direction direction, QWidget* parent);

Q_SIGNALS:
    void succeeded();
    void withdrawn();

private:
    void test();

    FormContext context_;
    NoticeList* answer_;
    BackgroundJob job_;
};

} // namespace penstock
