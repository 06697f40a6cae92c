#pragma once

#include "ui/session/session.h"

#include <QSplitter>

namespace penstock {

class ActivityActions;
class CanvasView;
class PipelineProperties;
class PipelineScene;
class RunDigest;
struct CardFacts;

/// A pipeline's canvas, above the tabs of its current activity or, with none, its own.
class PipelinePage : public QSplitter {
    Q_OBJECT

public:
    PipelinePage(Document& pipeline, const Session& session, QWidget* parent = nullptr);
    ~PipelinePage() override;

    /// Selects the activity that the place is in, at any depth.
    void reveal(const Location& location);
    /// After the current activity, or into the selected branch.
    void addActivity(const QString& type);
    QList<QAction*> activityActions() const;

Q_SIGNALS:
    void openRequested(penstock::Document* document);
    void runUntilRequested(const QString& activity);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showGraph();
    void showCardFacts();
    void showRun();
    void showProperties();
    void selectWhatChanged(const Document* document);

    Document& pipeline_;
    const Session& session_;
    PipelineScene* scene_;
    ActivityActions* actions_;
    CanvasView* canvas_;
    PipelineProperties* properties_ = nullptr;
    /// As it was before its latest change.
    Definition earlier_;
    std::vector<CardFacts> facts_;
    std::unique_ptr<RunDigest> run_;
};

} // namespace penstock
