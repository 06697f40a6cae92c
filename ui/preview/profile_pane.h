#pragma once

#include "engine/api/profile.h"
#include "ui/support/background_job.h"
#include "ui/widgets/bar_chart.h"

#include <QWidget>

#include <memory>

namespace penstock {

namespace Ui {
class ProfilePane;
}

/// Runs on a worker thread.
using ReadProfile = std::function<Outcome<Profile>(ProfileExtent, std::stop_token)>;

/// For each column: its NULLs, distinct values, extremes and a histogram.
class ProfilePane : public QWidget {
    Q_OBJECT

public:
    explicit ProfilePane(QWidget* parent = nullptr);
    ~ProfilePane() override;

    /// It reads a sample whenever it is on show.
    void setReader(ReadProfile read);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void load(ProfileExtent extent);
    void showProfile(const Outcome<Profile>& profile);

    std::unique_ptr<Ui::ProfilePane> form_;
    ReadProfile read_;
    bool isStale_ = false;
    std::vector<std::vector<Bar>> histograms_;
    BackgroundJob job_;
};

} // namespace penstock
