#pragma once

#include "ui/forms/form_page.h"
#include "ui/session/trigger_host.h"

#include <QSplitter>

class QComboBox;
class QLabel;
namespace penstock {

/// A trigger's settings, beside its state.
class TriggerEditor : public QSplitter {
    Q_OBJECT

public:
    TriggerEditor(Document& trigger, TriggerHost& host, QWidget* parent = nullptr);

    void reveal(const Location& location) { page_->reveal(location); }

Q_SIGNALS:
    void openRequested(penstock::Document* document);
    void runRequested(const QString& id);

private:
    QWidget* makeHeading();
    void changeType(const QString& type);
    void refresh();

    Document& trigger_;
    TriggerHost& host_;
    FormPage* page_;
    QLabel* title_ = nullptr;
    QComboBox* type_ = nullptr;
    QPushButton* addCall_ = nullptr;
    QPushButton* removeCall_ = nullptr;
};

} // namespace penstock
