#include "ui/environment/secrets_page.h"

#include "model/workspace/workspace.h"
#include "ui/support/status_marks.h"
#include "ui/widgets/cell_table.h"
#include "ui/widgets/notice_list.h"
#include "ui/widgets/widget_helpers.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace penstock {
namespace {

std::vector<SecretNeed> secretsOfAllPipelines(const Snapshot& snapshot, std::stop_token stop) {
    std::vector<SecretNeed> needs;
    for (const Definition& definition : snapshot.definitions)
        if (definition.kind == DocumentKind::Pipeline && !stop.stop_requested())
            for (const SecretNeed& need : secretsNeededBy(snapshot, definition.name, stop))
                if (!std::ranges::contains(needs, need.name, &SecretNeed::name))
                    needs.push_back(need);
    std::ranges::sort(needs, {}, &SecretNeed::variable);
    return needs;
}

} // namespace

SecretsPage::SecretsPage(const Document& environment, QWidget* parent)
    : QWidget(parent),
      environment_(environment),
      table_(new CellTable),
      value_(new QLineEdit),
      store_(new QPushButton(tr("Store in the keyring"))),
      result_(new NoticeList) {
    table_->setObjectName("secrets");
    table_->setAccessibleName(tr("Secrets"));
    table_->setColumns({{tr("Secret"), 280}, {tr("Status"), 140}, {tr("Environment variable")}});
    value_->setObjectName("secretValue");
    value_->setEchoMode(QLineEdit::Password);
    value_->setPlaceholderText(tr("The value of the selected secret"));
    value_->setAccessibleName(value_->placeholderText());
    store_->setObjectName("storeSecret");
    auto* row = new QHBoxLayout;
    row->addWidget(value_, 1);
    row->addWidget(store_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 14, 18, 14);
    column->setSpacing(8);
    column->addWidget(
        wrappingLabel(tr("A secret comes from its environment variable, or else from the desktop keyring. "
                         "It is never written to the workspace."),
                      Look::Muted, this));
    column->addWidget(table_, 1);
    column->addLayout(row);
    column->addWidget(result_);

    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &SecretsPage::showWhetherStorable);
    connect(value_, &QLineEdit::textChanged, this, &SecretsPage::showWhetherStorable);
    connect(value_, &QLineEdit::returnPressed, store_, &QPushButton::click);
    connect(store_, &QPushButton::clicked, this, &SecretsPage::store);
    showWhetherStorable();
}

void SecretsPage::showEvent(QShowEvent*) {
    look();
}

void SecretsPage::look() {
    Snapshot snapshot = environment_.workspace().snapshot();
    snapshot.environment = environment_.name();
    table_->setEmptyText(tr("Looking…"));
    lookJob_.start(std::bind_front(secretsOfAllPipelines, std::move(snapshot)), [this](std::vector<SecretNeed> needs) {
        needs_ = std::move(needs);
        std::vector<TableRow> rows;
        for (const SecretNeed& need : needs_) {
            const Mark mark = need.isAvailable ? markOf(RunStatus::Succeeded) : markOf(Severity::Warning);
            rows.push_back(
                {{need.name}, {need.isAvailable ? tr("Available") : tr("Missing"), mark, mark.color}, {need.variable}});
        }
        table_->setEmptyText(tr("No pipeline needs a secret under this environment."));
        table_->setRows(std::move(rows));
        showWhetherStorable();
    });
}

void SecretsPage::store() {
    const QString name = needs_[table_->currentIndex().row()].name;
    storeJob_.start(std::bind_front(storeSecret, name, value_->text()), [this, name](const Outcome<void>& stored) {
        result_->setNotice(stored ? Notice::Tone::Success : Notice::Tone::Error,
                           stored ? tr("%1 is in the keyring.").arg(name) : describe(stored.error()));
        look();
    });
    value_->clear();
}

void SecretsPage::showWhetherStorable() {
    value_->setEnabled(table_->currentIndex().isValid());
    store_->setEnabled(value_->isEnabled() && !value_->text().isEmpty() && !storeJob_.isBusy());
}

} // namespace penstock
