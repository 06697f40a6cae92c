#pragma once

#include "ui/wizard/wizard_draft.h"

#include <QWidget>

#include <memory>

namespace penstock {

namespace Ui {
class SourceStep;
}

/// Picks tables or files, and previews the one in hand.
class SourceStep : public QWidget {
    Q_OBJECT

public:
    explicit SourceStep(WizardDraft& draft, QWidget* parent = nullptr);
    ~SourceStep() override;

    /// Files of one folder, or one database.
    void takeFiles(const QStringList& paths);
    /// Where the file dialog opens: beside the files last taken, or else in the current folder.
    static QString startFolder();

private:
    void readAgain();
    void takeConnection(const QString& connection);
    void addItem(const CopyItem& item, const char* icon, bool isLikely);
    void addFiles(const QStringList& paths);
    void addStoreFile();
    void passOnTicks();
    void showPreview();

    std::unique_ptr<Ui::SourceStep> form_;
    WizardDraft& draft_;
    CopyItems listed_;
    /// By label, from before the connection was edited.
    QHash<QString, bool> formerTicks_;
    BackgroundJob job_;
};

} // namespace penstock
