#include "ui/workbench/document_list.h"

#include "engine/api/catalog.h"
#include "model/pipeline/environment.h"
#include "model/triggers/trigger_fields.h"
#include "ui/session/document_kinds.h"
#include "ui/session/pins.h"
#include "ui/support/status_marks.h"
#include "ui/workbench/document_commands.h"

#include <QAction>
#include <QTimer>

namespace penstock {
namespace {

/// Names and files change, and two files can hold the same name. A document's address stays.
QString listKeyOf(const Document* document) {
    return QString::number(reinterpret_cast<quintptr>(document));
}

/// By name in lower case. A stand-in's type counts.
using ConnectionTypes = QHash<QString, QString>;

QString typeLabelOf(const Document& document, const ConnectionTypes& connectionTypes) {
    const QString type = textAt(document.json(), "/properties/type");
    if (document.kind() == DocumentKind::Environment)
        return document.name() == document.workspace().environment() ? DocumentList::tr("in use") : QString();
    if (document.kind() == DocumentKind::Connection) {
        const ConnectionKind* kind = findConnectionKind(type);
        return kind ? kind->label : type;
    }
    if (document.kind() == DocumentKind::Trigger)
        return type == kTumblingTrigger ? DocumentList::tr("Windows", "of time")
               : type == kEventTrigger  ? DocumentList::tr("Files")
                                        : triggerTypeLabel(type);
    if (document.kind() != DocumentKind::Dataset)
        return document.kind() == DocumentKind::Pipeline ? QString() : type;
    const QString connection = textAt(document.json(), "/properties/linkedServiceName/referenceName");
    const DatasetKind* kind = findDatasetKind(connectionTypes.value(connection.toLower()), type);
    return kind ? kind->shortLabel : type;
}

/// A folder of Data Factory's own, which a document names in its JSON.
struct ListedFolder {
    QString name;
    /// By name in lower case.
    std::map<QString, ListedFolder> folders;
    SidebarRows entries;

    void add(const Document& document, SidebarRow entry) {
        constexpr qsizetype kDeepestFolder = 8;
        ListedFolder* folder = this;
        const QStringList path = textAt(document.json(), "/properties/folder/name").split('/', Qt::SkipEmptyParts);
        for (const QString& step : path.mid(0, kDeepestFolder))
            folder = &folder->folders.try_emplace(step.toLower(), step).first->second;
        folder->entries.push_back(std::move(entry));
    }

    void list(SidebarRows& rows, const QString& key, int depth) const {
        for (const auto& [step, folder] : folders) {
            rows.push_back(
                {.kind = SidebarRow::Kind::Folder, .key = key + '/' + step, .text = folder.name, .depth = depth});
            folder.list(rows, key + '/' + step, depth + 1);
        }
        for (const SidebarRow& entry : entries)
            rows.emplace_back(entry).depth = depth;
    }
};

} // namespace

DocumentList::DocumentList(const Session& session, std::vector<DocumentKind> kinds, QWidget* parent)
    : Sidebar(tr("Filter"), parent), session_(session), kinds_(std::move(kinds)) {
    const auto add = [this](const char* name, const QString& text, const char* icon, const QKeySequence& keys,
                            auto act) {
        auto* action = new QAction(themedIcon(icon), text, this);
        action->setObjectName(name);
        action->setShortcut(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, [this, act] { act(*currentDocument()); });
        return action;
    };
    rename_ = add("renameDocument", tr("Re&name…"), "edit", Qt::Key_F2,
                  [this](Document& document) { askToRename(document, this); });
    duplicate_ = add("duplicateDocument", tr("Du&plicate"), "copy", Qt::CTRL | Qt::Key_D,
                     [this](Document& document) { Q_EMIT openRequested(&document.workspace().duplicate(document)); });
    delete_ = add("deleteDocument", tr("&Delete…"), "trash", Qt::Key_Delete,
                  [this](Document& document) { askToDelete(document, this); });
    addEntryActions(documentActions());

    connect(this, &Sidebar::currentChanged, this, &DocumentList::updateActions);
    connect(this, &Sidebar::chosen, this, [this](const QString& key) {
        setCurrentKey(key);
        Q_EMIT openRequested(currentDocument());
    });
    connect(this, &Sidebar::additionRequested, this,
            [this](const QString& key) { Q_EMIT creationRequested(static_cast<DocumentKind>(key.toInt())); });
    // Listing a large workspace takes too long to do for every keystroke.
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(std::chrono::milliseconds(250));
    pause->callOnTimeout(this, &DocumentList::refresh);
    connect(session.workspace.get(), &Workspace::documentsChanged, this, &DocumentList::refresh);
    connect(session.workspace.get(), &Workspace::changed, pause, qOverload<>(&QTimer::start));
    connect(&session.problems, &ProblemTracker::changed, pause, qOverload<>(&QTimer::start));
    refresh();
}

bool DocumentList::lists(DocumentKind kind) const {
    return std::ranges::contains(kinds_, kind);
}

void DocumentList::setCurrentDocument(const Document* document) {
    setCurrentKey(listKeyOf(document));
    updateActions();
}

Document* DocumentList::currentDocument() const {
    return listed_.value(currentKey());
}

void DocumentList::refresh() {
    ConnectionTypes connectionTypes;
    const Document* environment = environmentInUse(*session_.workspace);
    for (const Document* connection : session_.workspace->documents(DocumentKind::Connection)) {
        const auto standIn =
            environment ? Environment(environment->definition()).standInFor({connection->name()}) : std::nullopt;
        connectionTypes[connection->name().toLower()] =
            textAt(standIn ? standIn->json() : jsonAt(connection->json(), "/properties"), "/type");
    }
    SidebarRows rows;
    listed_.clear();
    for (const DocumentKind kind : kinds_) {
        const KindWords words = wordsFor(kind);
        const QString kindKey = QString::number(std::to_underlying(kind));
        const std::vector<Document*> documents = session_.workspace->documents(kind);
        if (documents.empty() && words.invitation.isEmpty())
            continue;
        rows.push_back({SidebarRow::Kind::Heading, words.invitation.isEmpty() ? QString() : kindKey, words.many});
        if (documents.empty())
            rows.push_back({SidebarRow::Kind::Invitation, kindKey, words.invitation});
        ListedFolder top;
        for (Document* document : documents) {
            listed_[listKeyOf(document)] = document;
            top.add(*document, {.key = listKeyOf(document),
                                .text = document->name(),
                                .detail = typeLabelOf(*document, connectionTypes),
                                .trailing = markOf(session_.problems.of(*document)),
                                .isModified = document->isModified()});
        }
        top.list(rows, kindKey, 0);
    }
    setRows(std::move(rows));
    updateActions();
}

void DocumentList::updateActions() {
    const Document* document = currentDocument();
    // A new name has to be written into the JSON.
    const bool parses = document && !document->definition().syntaxError;
    rename_->setEnabled(parses);
    duplicate_->setEnabled(parses);
    delete_->setEnabled(document != nullptr);
}

} // namespace penstock
