#include "ui/problems/problem_groups.h"

#include "ui/session/document_kinds.h"
#include "ui/session/pins.h"
#include "ui/support/plain_text.h"
#include "ui/support/status_marks.h"

#include <QFont>

#include <map>

namespace penstock {
namespace {

/// A problem's index holds its group's row, plus one.
constexpr quintptr kGroupId = 0;

QString placeWithin(const ProblemGroup& group, const Problem& problem) {
    const Location& at = problem.location;
    const bool isElsewhere = at.kind != group.document.kind || at.document != group.document.document;
    QStringList steps{group.document.kind == DocumentKind::Pipeline ? problem.activity : QString(),
                      isElsewhere ? at.document : QString()};
    steps.removeAll(QString());
    if (!steps.isEmpty())
        return steps.join(" › ");
    const QString member = at.pointer.section('/', -1).replace("~1", "/").replace("~0", "~");
    return member.isEmpty() ? wordsFor(at.kind).one : member;
}

} // namespace

ProblemGroups groupedByDocument(const Problems& problems) {
    ProblemGroups groups;
    std::map<std::pair<DocumentKind, QString>, std::size_t> positions;
    for (const Problem& problem : problems) {
        const Location& at = problem.location;
        const auto [position, isNew] = positions.try_emplace({at.kind, at.document}, groups.size());
        if (isNew)
            groups.push_back({{at.kind, at.document}});
        groups[position->second].problems.push_back(problem);
    }
    for (ProblemGroup& group : groups)
        group.summary = wordsFor(group.document.kind).one + " · " + problemCountText(group.problems);
    return groups;
}

ProblemGroups filtered(ProblemGroups groups, const QString& words, bool onlyErrors) {
    const auto holdsAll = [&](const QString& text) { return hasEveryWord(text, words); };
    for (ProblemGroup& group : groups)
        std::erase_if(group.problems, [&](const Problem& problem) {
            return (onlyErrors && problem.severity != Severity::Error) ||
                   !holdsAll(group.document.document + ' ' + problem.activity + ' ' + problem.location.document + ' ' +
                             problem.message);
        });
    std::erase_if(groups, [&](const ProblemGroup& group) {
        return group.problems.empty() && (onlyErrors || !holdsAll(group.document.document));
    });
    return groups;
}

ProblemModel::ProblemModel(const Workspace& workspace, QObject* parent)
    : QAbstractItemModel(parent), workspace_(workspace) {}

void ProblemModel::setGroups(ProblemGroups groups) {
    beginResetModel();
    groups_ = std::move(groups);
    endResetModel();
}

const ProblemGroup& ProblemModel::groupAt(const QModelIndex& index) const {
    return groups_[index.internalId() == kGroupId ? index.row() : index.internalId() - 1];
}

const Problem* ProblemModel::problemAt(const QModelIndex& index) const {
    return index.isValid() && index.internalId() != kGroupId ? &groupAt(index).problems[index.row()] : nullptr;
}

bool ProblemModel::offersPin(const QModelIndex& index) const {
    const Problem* problem = problemAt(index);
    return problem && groupAt(index).document.kind == DocumentKind::Pipeline &&
           isMendedByPin(workspace_, groupAt(index).document.document, *problem);
}

QModelIndex ProblemModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(parent.row()) + 1) : QModelIndex();
}

QModelIndex ProblemModel::parent(const QModelIndex& index) const {
    return problemAt(index) ? createIndex(static_cast<int>(index.internalId() - 1), 0, kGroupId) : QModelIndex();
}

int ProblemModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return static_cast<int>(groups_.size());
    return parent.column() > 0 || problemAt(parent) ? 0 : static_cast<int>(groupAt(parent).problems.size());
}

int ProblemModel::columnCount(const QModelIndex&) const {
    return ColumnCount;
}

QString ProblemModel::textAt(const QModelIndex& index) const {
    const ProblemGroup& group = groupAt(index);
    const Problem* problem = problemAt(index);
    if (index.column() == Where)
        return problem ? placeWithin(group, *problem) : group.document.document;
    if (index.column() == Message)
        return problem ? problem->message.simplified() : group.summary;
    return offersPin(index) ? tr("Pin") : QString();
}

QVariant ProblemModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Problem* problem = problemAt(index);
    if (role == Qt::DisplayRole)
        return textAt(index);
    if (role == Qt::ToolTipRole && index.column() == Remedy && offersPin(index))
        return tr("Take the activity as succeeded in this environment, without running it (Ctrl+Return)");
    if (role == Qt::ToolTipRole)
        return literalToolTip(textAt(index));
    if (role == Qt::DecorationRole && index.column() == Where && problem)
        return markOf(problem->severity).icon();
    if (role == Qt::DecorationRole && index.column() == Where)
        return markOf(hasErrors(groupAt(index).problems) ? RunStatus::Failed : RunStatus::Succeeded).icon();
    if (role == Qt::ForegroundRole && index.column() == Remedy)
        return themeColors().accent;
    if (role == Qt::ForegroundRole && index.column() == Message && !problem)
        return themeColors().mutedText;
    if (role == Qt::FontRole && index.column() == Where && !problem) {
        QFont font;
        font.setWeight(QFont::DemiBold);
        return font;
    }
    return {};
}

} // namespace penstock
