#include "model/workspace/workspace.h"

#include "model/definitions/content.h"
#include "model/definitions/fabric_item.h"
#include "model/fields/names.h"
#include "model/workspace/environment_keys.h"

#include <QDeadlineTimer>
#include <QDir>

#include <ranges>

namespace penstock {
namespace {

std::vector<Link> linksTo(const Document& target, const Document& from) {
    std::vector<Link> links;
    std::ranges::copy_if(from.links(), std::back_inserter(links), [&](const Link& link) {
        return link.kind == target.kind() && target.workspace().find(link.kind, link.name) == &target;
    });
    return links;
}

/// What `from` needs so that it goes on meaning `target` once that is called `name`.
Edits editsFollowing(const Document& target, const QString& name, const Document& from) {
    Edits edits;
    for (const Link& link : linksTo(target, from))
        if (link.name.compare(target.name(), Qt::CaseInsensitive) == 0) // An id stays as it is.
            edits.push_back(Edit::set(link.pointer, name));
    if (from.kind() == DocumentKind::Environment)
        edits.append_range(renamedEnvironmentKeys(from.json(), target.kind(), target.name(), name));
    return edits;
}

/// The workspace's own spelling of a kind's folder, such as `pipelines`.
QString folderInUse(const std::vector<std::unique_ptr<Document>>& documents, DocumentKind kind) {
    for (const auto& document : documents)
        if (const QString folder = document->state().file.section('/', 0, 0); kindOfFolder(folder) == kind)
            return folder;
    return folderOf(kind);
}

bool holdsFabricItems(const std::vector<std::unique_ptr<Document>>& documents) {
    return std::ranges::any_of(documents, [](const auto& document) { return isItemContent(document->state().file); });
}

} // namespace

class Workspace::Command : public QUndoCommand {
public:
    Command(Workspace& workspace, const QString& label, std::vector<Change> changes, QString mergeKey)
        : QUndoCommand(label), workspace_(workspace), changes_(std::move(changes)), mergeKey_(std::move(mergeKey)) {}

    void undo() override { revisit(&Change::before); }

    void redo() override {
        if (std::exchange(isNew_, false))
            workspace_.restore(changes_, &Change::after);
        else
            revisit(&Change::after);
    }

    int id() const override { return mergeKey_.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = static_cast<const Command&>(*command);
        if (next.mergeKey_ != mergeKey_ || typing_.hasExpired() ||
            !std::ranges::equal(changes_, next.changes_, {}, &Change::document, &Change::document))
            return false;
        for (std::size_t index = 0; index < changes_.size(); ++index)
            changes_[index].after = next.changes_[index].after;
        typing_ = next.typing_;
        setObsolete(std::ranges::equal(changes_, changes_, {}, &Change::before, &Change::after));
        return true;
    }

private:
    void revisit(Document::State Change::* side) {
        typing_.setRemainingTime(0);
        workspace_.restore(changes_, side);
        Q_EMIT workspace_.revisited(changes_.front().document);
    }

    Workspace& workspace_;
    std::vector<Change> changes_;
    QString mergeKey_;
    /// A pause in typing starts a new step.
    QDeadlineTimer typing_{std::chrono::seconds(5)};
    bool isNew_ = true;
};

std::expected<std::unique_ptr<Workspace>, QString> Workspace::open(const QString& folder) {
    return readWorkspace(folder).transform([](WorkspaceContent content) {
        auto workspace = std::make_unique<Workspace>();
        workspace->root_ = content.root;
        workspace->libraries_ = std::move(content.libraries);
        for (auto& [file, definition] : content.files)
            workspace->documents_.push_back(
                std::make_unique<Document>(*workspace, std::move(file), std::move(definition), true));
        return workspace;
    });
}

const Workspace::Listing& Workspace::listing() const {
    if (listing_)
        return *listing_;
    Listing& listing = listing_.emplace(Listing{{}, {.root = root_, .libraries = libraries_}});
    for (const auto& document : documents_) {
        if (document->state().exists) {
            listing.documents.push_back(document.get());
            listing.snapshot.definitions.push_back(document->definition());
        }
    }
    listing.snapshot.buildIndex();
    return listing;
}

Snapshot Workspace::snapshot() const {
    Snapshot snapshot = listing().snapshot;
    snapshot.environment = environment();
    return snapshot;
}

QString Workspace::environment() const {
    return environment_ && environment_->state().exists ? environment_->name() : QString();
}

void Workspace::useEnvironment(const QString& name) {
    environment_ = find(DocumentKind::Environment, name);
    Q_EMIT changed();
}

std::vector<Document*> Workspace::documents(DocumentKind kind) const {
    std::multimap<QString, Document*> sorted;
    for (Document* document : listing().documents)
        if (document->kind() == kind)
            sorted.emplace(document->name().toCaseFolded(), document);
    return sorted | std::views::values | std::ranges::to<std::vector>();
}

Document* Workspace::find(DocumentKind kind, const QString& name) const {
    const auto& [documents, snapshot] = listing();
    const Definition* found = snapshot.find(kind, name);
    return found ? documents[static_cast<std::size_t>(found - snapshot.definitions.data())] : nullptr;
}

std::vector<Document*> Workspace::users(const Document& document) const {
    std::vector<Document*> found;
    for (const auto& other : documents_)
        if (other->state().exists && other.get() != &document && !linksTo(document, *other).empty())
            found.push_back(other.get());
    return found;
}

QString Workspace::nameProblem(DocumentKind kind, const QString& name, const Document* renamed) const {
    const Document* holder = find(kind, name);
    if (holder && holder != renamed)
        return tr("The name %1 is taken.").arg(holder->name());
    return spellingProblem(name, kLongestDocumentName);
}

QString Workspace::freeName(DocumentKind kind, const QString& wanted) const {
    return numberedName(wanted, [&](const QString& name) { return find(kind, name) != nullptr; });
}

void Workspace::apply(const QString& label, const std::vector<DocumentEdits>& edits, const QString& mergeKey) {
    std::vector<Change> changes;
    changes.reserve(edits.size());
    for (const auto& [document, own] : edits)
        changes.push_back({document, document->state(), document->stateAfter(own)});
    push(label, std::move(changes), mergeKey);
}

Document& Workspace::create(DocumentKind kind, const QString& name, const Json& properties) {
    const QString label = tr("Create %1").arg(name);
    if (kind == DocumentKind::Pipeline && holdsFabricItems(documents_))
        return add(kind,
                   {jsonText({{"properties", properties}}, 2) + '\n', freeFile(".", name, kItemEnding), true,
                    newItemCompanions(name)},
                   label);
    const Json json = kind == DocumentKind::Environment ? properties : Json{{"name", name}, {"properties", properties}};
    return add(kind,
               {QString::fromStdString(json.dump(1, '\t')) + '\n', freeFile(folderInUse(documents_, kind), name), true},
               label);
}

Document& Workspace::duplicate(const Document& original) {
    const QString name = freeName(original.kind(), original.name() + "_copy");
    Document::State state = original.stateNamed(name, {Edit::remove("/objectId")});
    const QString folder = QFileInfo(state.file).path();
    if (isItemContent(state.file)) {
        state.file = freeFile(QFileInfo(folder).path(), name, kItemEnding);
        state.companions = newItemCompanions(name);
    } else {
        state.file = freeFile(folder, name);
    }
    return add(original.kind(), state, tr("Duplicate %1").arg(original.name()));
}

void Workspace::rename(Document& document, const QString& name) {
    if (name == document.name())
        return;
    std::vector<Change> changes{
        {&document, document.state(), document.stateNamed(name, editsFollowing(document, name, document))}};
    // Fabric never renames an item's folder.
    if (const QFileInfo file(document.state().file); file.completeBaseName() != name && !isItemContent(file.filePath()))
        changes.front().after.file = freeFile(file.path(), name);
    for (Document* other : listing().documents)
        if (const Edits edits = editsFollowing(document, name, *other); other != &document && !edits.empty())
            changes.push_back({other, other->state(), other->stateAfter(edits)});
    push(tr("Rename %1").arg(document.name()), std::move(changes));
}

void Workspace::remove(Document& document) {
    Document::State after = document.state();
    after.exists = false;
    push(tr("Delete %1").arg(document.name()), {{&document, document.state(), after}});
}

bool Workspace::isModified() const {
    return std::ranges::any_of(documents_, &Document::isModified);
}

QStringList Workspace::conflicts() const {
    QStringList files;
    for (const auto& document : documents_) {
        if (document->isModified() && document->changedOnDisk())
            files << document->savedState_.file;
        if (document->isModified() && document->state().exists && isForeignFile(document->state().file))
            files << document->state().file;
    }
    return files;
}

QStringList Workspace::save() {
    QStringList failures;
    for (const auto& document : documents_)
        if (const QString failure = document->isModified() ? document->save() : QString(); !failure.isEmpty())
            failures << failure;
    ++saves_;
    undoStack_.setClean();
    Q_EMIT changed();
    return failures;
}

Document& Workspace::addDocument(DocumentKind kind, const QString& file) {
    const DefinitionFile absent{.kind = kind, .file = file};
    return *documents_.emplace_back(std::make_unique<Document>(*this, absent, parseDefinition(absent), false));
}

Document& Workspace::add(DocumentKind kind, const Document::State& state, const QString& label) {
    Document& document = addDocument(kind, state.file);
    push(label, {{&document, document.state(), state}});
    return document;
}

void Workspace::push(const QString& label, std::vector<Change> changes, const QString& mergeKey) {
    std::erase_if(changes, [](const Change& change) { return change.before == change.after; });
    if (!changes.empty())
        undoStack_.push(new Command(*this, label, std::move(changes), mergeKey));
}

void Workspace::restore(const std::vector<Change>& changes, Document::State Change::* side) {
    bool listChanged = false;
    for (const Change& change : changes) {
        const QString name = change.document->name();
        change.document->restore(change.*side);
        listChanged |= change.before.exists != change.after.exists || name != change.document->name();
    }
    listing_.reset();
    if (listChanged)
        Q_EMIT documentsChanged();
    for (const Change& change : changes)
        Q_EMIT change.document->changed();
    Q_EMIT changed();
}

bool Workspace::usesFile(const QString& file) const {
    return std::ranges::any_of(
        documents_, [&](const auto& document) { return document->state().exists && document->state().file == file; });
}

bool Workspace::isForeignFile(const QString& file) const {
    const bool isOurs = std::ranges::any_of(documents_, [&](const auto& document) {
        return document->savedState_.exists && document->savedState_.file == file;
    });
    return !isOurs && QDir(root_).exists(file);
}

QString Workspace::freeFile(const QString& folder, const QString& name, const QString& ending) const {
    const auto fileOf = [&](const QString& stem) { return QDir::cleanPath(folder + '/' + stem + ending); };
    const auto isTaken = [&](const QString& stem) { return usesFile(fileOf(stem)) || isForeignFile(fileOf(stem)); };
    return fileOf(numberedName(fileStemOf(name), isTaken));
}

} // namespace penstock
