#pragma once

#include "model/workspace/workspace.h"
#include "ui/support/mark.h"

#include <QAbstractItemModel>

namespace penstock {

/// The problems that lie in one document, or that affect one pipeline.
struct ProblemGroup {
    Location document;
    QString summary;
    Problems problems;

    bool operator==(const ProblemGroup&) const = default;
};

using ProblemGroups = std::vector<ProblemGroup>;

/// Each in the order of its first problem.
ProblemGroups groupedByDocument(const Problems& problems);

/// Keeps the problems that hold every word, in their message, activity or documents.
ProblemGroups filtered(ProblemGroups groups, const QString& words, bool onlyErrors);

/// Groups as top-level rows, with their problems below them.
class ProblemModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Where, Message, Remedy, ColumnCount };

    ProblemModel(const Workspace& workspace, QObject* parent);

    const ProblemGroups& groups() const { return groups_; }
    void setGroups(ProblemGroups groups);
    const ProblemGroup& groupAt(const QModelIndex& index) const;
    /// Null for a group's own row.
    const Problem* problemAt(const QModelIndex& index) const;
    bool offersPin(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString textAt(const QModelIndex& index) const;

    const Workspace& workspace_;
    ProblemGroups groups_;
};

} // namespace penstock
