#pragma once

#include "model/workspace/document.h"

#include <QWidget>

namespace penstock {

namespace Ui {
class ConnectionEditor;
}

class ConnectionTester;
class Form;
class PreviewValues;

/// A connection's settings, a test of them, and what a database holds.
class ConnectionEditor : public QWidget {
    Q_OBJECT

public:
    explicit ConnectionEditor(Document& connection, QWidget* parent = nullptr);
    ~ConnectionEditor() override;

    /// Focuses the field that holds the place.
    void reveal(const Location& location);

Q_SIGNALS:
    void openRequested(penstock::Document* document);

private:
    void refresh();
    void showStandIn();

    std::unique_ptr<Ui::ConnectionEditor> ui_;
    Document& connection_;
    PreviewValues* values_;
    Form* settings_;
    Form* parameters_;
    ConnectionTester* tester_;
};

} // namespace penstock
