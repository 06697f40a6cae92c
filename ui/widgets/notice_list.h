#pragma once

#include "model/support/problem.h"

#include <QWidget>

#include <functional>

namespace penstock {

/// A sentence for the user, with a one-click remedy where there is one.
struct Notice {
    enum class Tone { Note, Success, Warning, Error };

    Tone tone = Tone::Note;
    QString text;
    QString remedyLabel;
    std::function<void()> remedy;

    static Notice of(const Problem& problem);
};

using Notices = std::vector<Notice>;

/// Shows notices one below the other, and hides itself while there are none.
class NoticeList : public QWidget {
    Q_OBJECT

public:
    explicit NoticeList(QWidget* parent = nullptr);

    void setNotices(Notices notices);
    /// Empty text shows nothing.
    void setNotice(Notice::Tone tone, const QString& text);
    const Notices& notices() const { return notices_; }

private:
    QWidget* makeLine(std::size_t index);

    Notices notices_;
    std::vector<QWidget*> lines_;
};

} // namespace penstock
