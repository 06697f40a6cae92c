#pragma once

#include "engine/api/inspect.h"
#include "model/definitions/snapshot.h"
#include "model/expression/references.h"
#include "ui/preview/profile_pane.h"
#include "ui/session/consent.h"
#include "ui/support/background_job.h"

#include <map>

namespace penstock {

class Document;
class LastRun;

/// One value that the expressions at a place read from a run.
struct ValueQuestion {
    Reference reference;
    /// As an expression spells it: `item().table`.
    QString code;
    /// What a preview takes now. Absent if there is nothing to take.
    std::optional<QString> value;
};

using PreviewReader = std::function<Outcome<Preview>(const Snapshot&, std::stop_token)>;

/// The failure itself or, if it is for want of a value at `location`, one that says which to type. It blocks.
Failure askingForValue(const Snapshot& snapshot, const Location& location, Failure failure);

/// Work for a preview pane. Where it fails for want of a value, it says which one to type.
std::function<Outcome<Preview>(std::stop_token)> askingForValues(Snapshot snapshot, Location location,
                                                                 PreviewReader read);

/// Reads the profile of the dataset or activity at `location`, if `consent` covers a preview of `guarded`.
ReadProfile profileReader(Snapshot snapshot, Location location, const Consent& consent, const Location& guarded);

/// What previews and live values take for the things that only a run has: what the user typed, or else a pin, the
/// last run or the default. It is never saved.
class PreviewValues : public QObject {
    Q_OBJECT

public:
    /// `lastRun` is null unless the document is a pipeline.
    PreviewValues(const Document& document, const LastRun* lastRun, QObject* parent);

    /// The workspace with these values assumed.
    Snapshot snapshot() const;
    /// Call when the activity in hand, or the workspace, has changed. The pointer is empty outside an activity.
    void moveTo(const QString& pointer);

    const std::vector<ValueQuestion>& questions() const { return questions_; }
    QString answerTo(const ValueQuestion& question) const;
    /// Empty text withdraws the answer.
    void answer(const ValueQuestion& question, const QString& text);

Q_SIGNALS:
    /// Through an answer or a run.
    void changed();
    void questionsChanged();

private:
    struct Answer {
        Reference reference;
        QString text;
    };

    void assume();
    void assumeLastRun();
    void assume(const Answer& answer);
    void ask();

    const Document& document_;
    const LastRun* lastRun_;
    QString pointer_;
    /// The pointer of the loop that the answers about `item()` belong to, and its item without them.
    QString loop_;
    Json plainItem_;
    std::map<QString, Answer> answers_;
    Assumptions assumed_;
    std::vector<ValueQuestion> questions_;
    bool asksAgain_ = false;
    BackgroundJob job_;
};

} // namespace penstock
