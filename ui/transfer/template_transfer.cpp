#include "ui/transfer/template_transfer.h"

#include "model/fields/names.h"
#include "model/import/arm_export.h"
#include "model/workspace/workspace.h"
#include "ui/transfer/import_dialog.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QStatusBar>

namespace penstock {
namespace {

constexpr int kStatusMilliseconds = 6000;

struct ImportOffer {
    std::expected<ArmTemplate, QString> source;
    QString folder;
};

std::optional<ImportOffer> importOfferAt(const QString& path) {
    const QString file = QFileInfo(path).isDir() ? findArmTemplate(path) : path;
    if (file.isEmpty())
        return std::nullopt;
    const auto isTaken = [](const QString& folder) { return QFileInfo::exists(folder); };
    return ImportOffer{readArmTemplate(file),
                       numberedName(QDir::home().filePath(QFileInfo(file).completeBaseName()), isTaken)};
}

} // namespace

TemplateTransfer::TemplateTransfer(QMainWindow& window)
    : QObject(&window),
      window_(window),
      import_(new QAction(tr("&Import ARM template…"), this)),
      export_(new QAction(tr("E&xport as ARM template…"), this)) {
    import_->setObjectName("importTemplate");
    export_->setObjectName("exportTemplate");
    export_->setEnabled(false);
    const QString filter = tr("ARM templates (*.json)");
    connect(import_, &QAction::triggered, this, [this, filter] {
        if (const QString path =
                QFileDialog::getOpenFileName(&window_, tr("Import ARM template"), QDir::homePath(), filter);
            !path.isEmpty())
            importFrom(path);
    });
    connect(export_, &QAction::triggered, this, [this, filter] {
        if (const QString path = QFileDialog::getSaveFileName(
                &window_, tr("Export as ARM template"), QDir::home().filePath("ARMTemplateForFactory.json"), filter);
            !path.isEmpty())
            exportTo(path);
    });
}

void TemplateTransfer::setWorkspace(Workspace& workspace) {
    workspace_ = &workspace;
    export_->setEnabled(true);
    reading_.cancel();
    if (!holdsDefinitions(workspace.snapshot()))
        importFrom(workspace.root());
}

void TemplateTransfer::importFrom(const QString& path) {
    reading_.start([path](std::stop_token) { return importOfferAt(path); },
                   [this](std::optional<ImportOffer> offer) {
                       if (offer && !offer->source)
                           Q_EMIT noticed(offer->source.error());
                       if (!offer || !offer->source)
                           return;
                       auto* dialog = new ImportDialog(*std::move(offer->source), offer->folder, &window_);
                       dialog->setAttribute(Qt::WA_DeleteOnClose);
                       connect(dialog, &QDialog::accepted, this, [this, dialog] { Q_EMIT imported(dialog->folder()); });
                       dialog->setModal(true);
                       dialog->show();
                   });
}

void TemplateTransfer::exportTo(const QString& path) {
    if (!workspace_)
        return;
    exporting_.start(
        [path, snapshot = workspace_->snapshot()](std::stop_token) { return exportArmTemplate(snapshot, path); },
        [this, path](const std::expected<QStringList, QString>& notes) {
            if (notes)
                window_.statusBar()->showMessage(tr("Exported to %1").arg(path), kStatusMilliseconds);
            Q_EMIT noticed(notes ? notes->join('\n') : notes.error());
        });
}

} // namespace penstock
