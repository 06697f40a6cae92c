#include "ui/fields/place_editors.h"

#include "ui/pickers/store_browser.h"

#include <QFileDialog>

namespace penstock {

QString workspacePath(const QString& root, const QString& absolutePath) {
    const QString relative = QDir(root).relativeFilePath(absolutePath);
    return relative == ".." || relative.startsWith("../") ? QDir::cleanPath(absolutePath) : relative;
}

LocalPathEditor::LocalPathEditor(const FieldSite& site) : LineEditor(site) {
    addButton("browse", tr("Browse…"), [this] { browse(); });
}

void LocalPathEditor::browse() {
    const bool isFolder = field().kind == FieldKind::LocalFolder;
    const QString root = context().snapshot().root;
    QFileDialog dialog(this, labelOf(field()), QDir(root).filePath(line().text()));
    // A destination's file need not exist yet.
    dialog.setFileMode(isFolder ? QFileDialog::Directory : QFileDialog::AnyFile);
    dialog.setLabelText(QFileDialog::Accept, tr("Choose"));
    if (dialog.exec() == QDialog::Accepted)
        write(workspacePath(root, dialog.selectedFiles().constFirst()), false);
}

StorePathEditor::StorePathEditor(const FieldSite& site) : LineEditor(site) {
    if (context().connection)
        addButton("browse", tr("Browse…"), [this] { browse(); });
}

const Field* StorePathEditor::partOfPath(FieldKind kind) const {
    const auto placeOf = [](const Field& other) {
        return std::tuple(QString(other.key).section('/', 0, -2), other.shownWhen.field,
                          QString(other.shownWhen.value));
    };
    for (const Field* other : site().siblings)
        if (other->kind == kind && other->support == Support::Obeyed && placeOf(*other) == placeOf(field()))
            return other;
    return nullptr;
}

void StorePathEditor::browse() {
    const bool picksFile = field().kind == FieldKind::StoreFile;
    const Field* container = partOfPath(FieldKind::StoreContainer);
    const Field* folder = partOfPath(FieldKind::StoreFolder);
    QString start = folder ? settings().text(*folder) : line().text().section('/', 0, -2);
    if (container)
        start = settings().isSet(*container) ? settings().text(*container) + '/' + start : QString();
    StoreBrowser browser(context().connectionSnapshot()(), context().connection(),
                         picksFile ? StoreBrowser::Pick::File : StoreBrowser::Pick::Folder, this);
    browser.openFolder(start);
    if (browser.exec() != QDialog::Accepted)
        return;
    QString path = browser.path();
    if (!folder || (!picksFile && !container)) {
        write(path, false);
        return;
    }
    std::vector<Edit> edits;
    const auto put = [&](const Field& part, const QString& text) {
        const QString pointer = site().object + part.key;
        edits.push_back(text.isEmpty() ? Edit::remove(pointer) : Edit::set(pointer, text));
    };
    if (container)
        put(*container, std::exchange(path, path.section('/', 1)).section('/', 0, 0));
    put(*folder, picksFile ? path.section('/', 0, -2) : path);
    if (picksFile)
        put(field(), path.section('/', -1));
    Q_EMIT edited(edits, false);
}

} // namespace penstock
