#pragma once

#include "tests/support/fake_clock.h"
#include "ui/session/session.h"
#include "ui/shell/main_window.h"

#include <QAbstractItemView>
#include <QTemporaryDir>

#include <functional>

namespace penstock::test {

/// The real window on a small workspace of its own, and the things that a user does to it.
/// The pipeline `Load people` copies `in/people.csv` into the table `people` of `out.db`.
/// What cannot be found or does not happen throws, which fails the test.
class WindowDriver {
public:
    WindowDriver();
    ~WindowDriver();
    Q_DISABLE_COPY_MOVE(WindowDriver)

    QString path(const QString& relativePath = {}) const { return folder_.filePath(relativePath); }
    /// Changes the pipeline's file, before `open`.
    void editPipelineFile(const Edits& edits) const;
    /// Opens the workspace, and puts a model tester on each of the window's own models.
    void open();

    MainWindow& window() { return window_; }
    /// That of the triggers.
    const FakeClock& clock() const { return clock_; }
    Workspace& workspace() const { return *window_.session()->workspace; }
    Document& pipeline() const { return *workspace().documents(DocumentKind::Pipeline).front(); }

    /// The visible widget of that name.
    template <typename Widget>
    Widget* find(const QString& name) const {
        Widget* found = nullptr;
        waitUntil(name + " is visible", [&] {
            for (Widget* widget : window_.findChildren<Widget*>(name))
                if (widget->isVisible())
                    found = widget;
            return found != nullptr;
        });
        return found;
    }

    /// The `text` of the visible label or button of that name.
    QString text(const QString& name) const;
    /// One column of the visible list or table of that name. Of a tree, the rows that are not folded away.
    QStringList column(const QString& name, int column = 0) const;
    void click(const QString& button) const;
    void clickRow(const QString& view, const QString& text, int clickedColumn = 0) const;
    /// Sends keys to whatever has focus.
    void press(const QKeySequence& keys);

    /// Acts on the next modal dialog, which must close in answer.
    void onDialog(std::function<void(QWidget& dialog)> act);
    /// Presses a button of the next question, and keeps what it asked for `lastQuestion`.
    void answer(const QString& button);
    const QString& lastQuestion() const { return lastQuestion_; }

    static void waitUntil(const QString& what, const std::function<bool()>& condition);

private:
    QTemporaryDir folder_;
    FakeClock clock_{"2025-01-01T03:30:00"};
    MainWindow window_{clock_};
    QString lastQuestion_;
};

} // namespace penstock::test
