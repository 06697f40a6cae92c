#pragma once

#include "ui/fields/field_editor.h"

#include <QStackedWidget>

namespace penstock {

class LastRun;
class NoticeList;
class OverridePane;
class PinPane;

/// What the environment in use changes about an activity.
class LocalRunPage : public QStackedWidget {
    Q_OBJECT

public:
    LocalRunPage(FormContext context, const LastRun& lastRun, QWidget* parent = nullptr);

    void display(const Problems& problems);
    /// Whether the place is in the activity's pin or override, or is a setting that the override replaces.
    bool concerns(const Location& location) const;
    /// Whether the activity is pinned or overridden.
    bool isInForce() const;
    void reveal(const Location& location);

private:
    Document* environment() const;
    /// The activity's entry in a section of the environment, which must exist.
    Settings entryIn(const QString& section) const;

    FormContext context_;
    const LastRun& lastRun_;
    NoticeList* absence_;
    /// The environment that the panes edit.
    Document* bound_ = nullptr;
    OverridePane* overrides_ = nullptr;
    PinPane* pin_ = nullptr;
};

} // namespace penstock
