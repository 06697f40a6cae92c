#include "model/workspace/document.h"

#include "model/definitions/fabric_item.h"
#include "model/workspace/workspace.h"

#include <QDir>
#include <QSaveFile>

namespace penstock {
namespace {

/// Empty on success.
QString writeWhole(const QDir& root, const QString& name, const QByteArray& bytes) {
    QSaveFile file(root.filePath(name));
    root.mkpath(QFileInfo(name).path());
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        return Document::tr("%1 could not be saved: %2.").arg(name, file.errorString());
    return {};
}

/// The files of `before` that nothing uses any more. Empty on success.
QString removeLeftovers(const QDir& root, const Document::State& before, const Document::State& after, bool isInUse) {
    if (!before.exists)
        return {};
    QStringList files = isInUse ? QStringList() : QStringList(before.file);
    for (const QString& name : before.companions.keys())
        if (!isInUse || (after.exists && !after.companions.contains(name)))
            files << companionFile(before.file, name);
    for (const QString& name : files)
        if (QFile file(root.filePath(name)); file.exists() && !file.remove())
            return Document::tr("%1 could not be deleted: %2.").arg(name, file.errorString());
    if (!isInUse && isItemContent(before.file) && before.file.contains('/'))
        root.rmdir(QFileInfo(before.file).path());
    return {};
}

} // namespace

Document::Document(Workspace& workspace, DefinitionFile saved, Definition definition, bool exists)
    : workspace_(workspace),
      saved_(std::move(saved)),
      savedState_{saved_.text, saved_.file, exists, saved_.companions},
      state_(savedState_),
      definition_(std::move(definition)) {}

const std::vector<Link>& Document::links() const {
    if (!links_)
        links_ = linksIn(json());
    return *links_;
}

void Document::apply(const QString& label, const Edits& edits, const QString& mergeKey) {
    workspace_.push(label, {{this, state_, stateAfter(edits)}}, mergeKey);
}

void Document::setText(const QString& text) {
    State after = state_;
    after.text = text;
    workspace_.push(tr("Edit JSON"), {{this, state_, after}}, "text");
}

Document::State Document::stateAfter(const Edits& edits) const {
    const Qt::CaseSensitivity keyCase =
        definition_.dialect == Dialect::Version1 ? Qt::CaseInsensitive : Qt::CaseSensitive;
    State state = state_;
    if (!definition_.syntaxError)
        for (const Edit& edit : edits)
            state.text = spliced(state.text, edit, keyCase);
    return state;
}

Document::State Document::stateNamed(const QString& name, Edits edits) const {
    const bool isNamedElsewhere = kind() == DocumentKind::Environment || !itemName(state_.companions).isEmpty();
    if (!isNamedElsewhere || json().contains("name"))
        edits.push_back(Edit::set("/name", name));
    State state = stateAfter(edits);
    state.companions = withItemName(state.companions, name);
    return state;
}

void Document::restore(const State& state) {
    const QString name = definition_.name;
    const bool keepsName = state.file == state_.file && state.companions == state_.companions && state_.exists;
    state_ = state;
    DefinitionFile file = saved_;
    if (state_ != savedState_)
        file.unreadable.reset();
    file.file = state_.file;
    file.text = state_.text;
    file.companions = state_.companions;
    definition_ = parseDefinition(file);
    links_.reset();
    // Half-typed JSON must not make references to the document dangle.
    if (definition_.syntaxError && keepsName)
        definition_.name = name;
}

bool Document::changedOnDisk() const {
    if (!savedState_.exists || !QDir(workspace_.root()).exists(savedState_.file))
        return false;
    const DefinitionFile file = readDefinitionFile(workspace_.root(), kind(), savedState_.file);
    return file.bytes != saved_.bytes || file.companions != saved_.companions;
}

QString Document::save() {
    const QDir root(workspace_.root());
    const QByteArray bytes = state_.text == saved_.text ? saved_.bytes : encodedLike(saved_, state_.text);
    QFile old(root.filePath(savedState_.file));
    if (state_.exists && saved_.unreadable && bytes.isEmpty()) {
        // Its bytes were never read, so only the file itself has them.
        if (state_.file != savedState_.file && !old.rename(root.filePath(state_.file)))
            return tr("%1 could not be saved: %2.").arg(state_.file, old.errorString());
    } else if (state_.exists) {
        if (const QString failure = writeWhole(root, state_.file, bytes); !failure.isEmpty())
            return failure;
    }
    for (const auto& [name, content] : std::as_const(state_.companions).asKeyValueRange())
        if (state_.exists)
            if (const QString failure = writeWhole(root, companionFile(state_.file, name), content); !failure.isEmpty())
                return failure;
    if (const QString failure = removeLeftovers(root, savedState_, state_, workspace_.usesFile(savedState_.file));
        !failure.isEmpty())
        return failure;
    if (state_.text != saved_.text)
        saved_.unreadable.reset();
    saved_.file = state_.file;
    saved_.text = state_.text;
    saved_.bytes = bytes;
    saved_.companions = state_.companions;
    savedState_ = state_;
    return {};
}

} // namespace penstock
