#include "ui/wizard/wizard_draft.h"

#include "engine/api/inspect.h"
#include "model/fields/names.h"
#include "ui/session/consent.h"

#include <QFileInfo>

namespace penstock {
namespace {

/// Types that suit some files of a folder need not suit others.
QString identityOf(const CopyItem& item) {
    return (QStringList{item.label(), item.name} + item.alikeFiles).join('\n');
}

} // namespace

Definition asDefinition(const NewDefinition& proposed) {
    return {.kind = proposed.kind,
            .name = proposed.name,
            .json = std::make_shared<Json>(Json{{"properties", proposed.properties}})};
}

WizardDraft::WizardDraft(Workspace& workspace, const QDateTime& now)
    : workspace_(workspace), wish_{.format = "Parquet", .now = now} {
    wish_.destination = connectToFile(workspace.root() + "/data/copies.sqlite");
}

Snapshot WizardDraft::snapshot() const {
    Snapshot snapshot = workspace_.snapshot();
    for (const NewDefinition& connection : proposed_)
        snapshot.definitions.push_back(asDefinition(connection));
    return snapshot;
}

QStringList WizardDraft::connections() const {
    const Snapshot all = snapshot();
    QStringList names;
    for (const Definition& definition : all.definitions)
        if (definition.kind == DocumentKind::Connection && wizardKindOf(all, definition.name))
            names << definition.name;
    names.sort(Qt::CaseInsensitive);
    return names;
}

QString WizardDraft::connectToFile(const QString& path) {
    const Snapshot present = snapshot();
    const NewDefinition connection = connectionToFile(present, path);
    if (!present.find(connection.kind, connection.name))
        proposed_.push_back(connection);
    return connection.name;
}

void WizardDraft::setSource(const QString& connection) {
    wish_.source = connection;
    edited_.clear();
    // Picking it is leave to reach it.
    Consent::of(workspace_).allowHosts(hostsReachedAt(snapshot(), {DocumentKind::Connection, connection}));
    setItems({});
}

void WizardDraft::setItems(const CopyItems& named) {
    wish_.items.clear();
    described_.clear();
    failure_.clear();
    job_.cancel();
    isDescribing_ = !named.empty();
    if (isDescribing_)
        job_.start(std::bind_front(describeItems, snapshot(), wish_.source, named, true),
                   [this](Outcome<CopyItems> items) {
                       isDescribing_ = false;
                       failure_ = items ? QString() : describe(items.error());
                       described_ = std::move(items).value_or(CopyItems());
                       for (CopyItem& item : described_) {
                           QStringList parents = item.parents;
                           item = edited_.value(identityOf(item), item);
                           item.parents = std::move(parents);
                       }
                       aim();
                   });
    Q_EMIT changed();
}

void WizardDraft::setDestination(const QString& connection) {
    wish_.destination = connection;
    Consent::of(workspace_).allowHosts(hostsReachedAt(snapshot(), {DocumentKind::Connection, connection}));
    aim();
}

void WizardDraft::readAgain(const QString& connection) {
    if (connection == wish_.destination)
        setDestination(connection);
    if (connection == wish_.source)
        Q_EMIT sourceEdited();
}

void WizardDraft::setTarget(std::size_t item, const QString& target) {
    changeItem(item, [&](CopyItem& one) {
        one.target = target;
        one.isTargetTyped = true;
    });
    aim();
}

void WizardDraft::changeItem(std::size_t item, const std::function<void(CopyItem&)>& change) {
    change(wish_.items.at(item));
    change(described_.at(item));
    edited_[identityOf(described_[item])] = described_[item];
    Q_EMIT changed();
}

void WizardDraft::aim() {
    if (!isDescribing_ && !described_.empty())
        job_.start(std::bind_front(aimItems, snapshot(), wish_.destination, described_),
                   [this](const Outcome<CopyItems>& items) {
                       failure_ = items ? QString() : describe(items.error());
                       wish_.items = items.value_or(described_);
                       suggestRest();
                       Q_EMIT changed();
                   });
    Q_EMIT changed();
}

void WizardDraft::suggestRest() {
    const bool isIntoFiles = kindOf(wish_.destination)->isFileStore;
    const bool hasKeys = std::ranges::none_of(wish_.items, &QStringList::isEmpty, &CopyItem::key);
    const bool mirrorsFolders = std::ranges::all_of(
        wish_.items, [](const CopyItem& item) { return !item.wildcard.isEmpty() && !item.targetExists; });
    if (isIntoFiles && wish_.mode != LoadMode::Incremental)
        wish_.mode = LoadMode::Append;
    // Next month's run would otherwise add the older files again.
    else if (!isModeChosen_ && mirrorsFolders)
        wish_.mode = LoadMode::Replace;
    // A file's rows would otherwise change those of a table without anyone asking.
    else if (!isModeChosen_)
        wish_.mode = hasKeys && !kindOf(wish_.source)->isFileStore ? LoadMode::Upsert : LoadMode::Append;
    if (!isNameChosen_)
        wish_.name = tr("Copy %1 to %2")
                         .arg(asName(wish_.items.size() == 1 ? wish_.items.front().target : wish_.source),
                              asName(wish_.destination));
}

void WizardDraft::change(const std::function<void(CopyWish&)>& change) {
    change(wish_);

    Q_EMIT changed();
}

void WizardDraft::chooseMode(LoadMode mode) {
    isModeChosen_ = true;
    change([&](CopyWish& wish) { wish.mode = mode; });
}

void WizardDraft::chooseName(const QString& name) {
    isNameChosen_ = true;
    change([&](CopyWish& wish) { wish.name = name; });
}

std::expected<std::vector<NewDefinition>, QString> WizardDraft::definitions() const {
    if (!failure_.isEmpty() || wish_.items.empty() || isBusy())
        return std::unexpected(failure_);
    return definitionsFor(snapshot(), wish_).transform([&](std::vector<NewDefinition> definitions) {
        for (const NewDefinition& connection : proposed_)
            if (connection.name == wish_.source || connection.name == wish_.destination)
                definitions.insert(definitions.begin(), connection);
        return definitions;
    });
}

} // namespace penstock
