#include "model/pipeline/parameters.h"
#include "model/workspace/workspace.h"
#include "ui/mapping/conversion_popup.h"
#include "ui/mapping/mapping_model.h"
#include "ui/mapping/mapping_page.h"
#include "ui/mapping/matching.h"
#include "ui/mapping/schema_drift.h"
#include "ui/session/consent.h"
#include "ui_mapping_page.h"
#include <ranges>

namespace penstock {

void MappingPage::showNotices() {
    Notices notices;
    if (!refusal_.isEmpty())
        notices.push_back({Notice::Tone::Error, refusal_});
    for (const Problem& problem : problems_) {
        Notice& notice = notices.emplace_back(Notice::of(problem));
        if (rowOf(problem.location) || conversion_->holds(problem.location)) {
            notice.remedyLabel = tr("Show");
            notice.remedy = [this, problem] { reveal(problem.location); };
        }
    }
    if (wantsConsent())
        notices.push_back(
            {Notice::Tone::Note, tr("The columns are not read until you take the offer in the preview.")});
    else if (reading_ && !reading_->schemas && !hasErrors(problems_))
        notices.push_back(
            {Notice::Tone::Warning, tr("The columns could not be read. %1").arg(describe(reading_->schemas.error()))});
    if (const std::optional<Notice> drift = driftNotice())
        notices.push_back(*drift);
    if (const auto alike = std::ranges::count(findings_, true, &Finding::suggestsMatch); alike > 1)
        notices.push_back({Notice::Tone::Note, tr("%1 columns have a destination with a similar name.").arg(alike),
                           tr("Match them"), [this] { matchByName(); }});
    // The table marks the others.
    constexpr int kMostFindingsListed = 20;
    for (const Finding& finding : findings_ | std::views::take(kMostFindingsListed)) {
        Notice& notice = notices.emplace_back(Notice::of({finding.severity, {}, finding.message}));
        notice.remedyLabel = finding.remedyLabel;
        if (!finding.remedyLabel.isEmpty())
            notice.remedy = [this, finding] {
                edit(finding.remedyLabel, [&](const MappingEdits& edits) {
                    return finding.remedied ? edits.change(finding.row, *finding.remedied)
                                            : edits.remove({finding.row});
                });
            };
    }

    if (facts_->written)
        for (const QString& warning : facts_->written->warnings)
            if (!std::ranges::contains(notices, warning, &Notice::text))
                notices.push_back({Notice::Tone::Warning, warning});
    QStringList leftOut;
    for (const std::size_t column : unmappedColumns(*facts_, model_->mappings()))
        leftOut << labelOf(sourceColumnAt(*facts_->schemas, column));
    // The tree shows what a document has left.
    if (!leftOut.isEmpty() && !facts_->sourceIsDocuments)
        notices.push_back({Notice::Tone::Note, tr("Not copied: %1.").arg(shortList(leftOut))});
    if (isImplied_ && facts_->schemas)
        notices.push_back({Notice::Tone::Note, firstHint()});
    ui_->findings->setNotices(std::move(notices));
    fitNotices();
}

QString MappingPage::firstHint() const {
    if (facts_->sourceIsDocuments)
        return tr("Members are copied by name, with objects and arrays whole. Import schemas to flatten objects, and "
                  "tick an array's Collection box for a row per element.");
    if (facts_->sinkIsDocuments)
        return tr("Each column becomes a member. To nest one, change its destination to a path such as address.city.");
    return facts_->schemas->sourceHasNames
               ? tr("Columns are copied by name. Double-click a name or a type to change it.")
               : tr("The source has no header. Import schemas to map its columns by position.");
}

/// They get the room they need, up to a third of the page.
void MappingPage::fitNotices() {
    const int wanted = ui_->findings->heightForWidth(ui_->mappingSide->layout()->contentsRect().width());
    ui_->findingsArea->setFixedHeight(std::clamp(wanted, 0, height() / 3));
}

/// Null unless the source's dataset has one set of columns to save.
Document* MappingPage::datasetWithSchema() const {
    Document* dataset = context_.document->workspace().find(DocumentKind::Dataset, context_.dataset(Role::Source));
    const bool hasOne =
        dataset && dataset->definition().dialect == Dialect::DataFactory && parametersOf(dataset->definition()).empty();
    return hasOne && facts_->schemas && facts_->schemas->sourceHasNames && !facts_->sourceIsDocuments ? dataset
                                                                                                      : nullptr;
}

void MappingPage::editWithSchema(const QString& label, const std::function<Edits(const MappingEdits&)>& makeEdits) {
    const Settings settings = translator();
    std::vector<DocumentEdits> edits{{context_.document, makeEdits(MappingEdits(settings, model_->mappings()))}};
    if (Document* dataset = datasetWithSchema())
        edits.push_back({dataset, {Edit::set("/properties/schema", schemaJson(ownColumns()))}});
    context_.document->workspace().apply(label, edits);
}

/// Additional columns belong to the copy.
Columns MappingPage::ownColumns() const {
    Columns columns = facts_->schemas->source;
    for (const Json& added :
         jsonAt(context_.document->json(), context_.copy().pointer + "/typeProperties/source/additionalColumns"))
        std::erase_if(columns, [&](const Column& column) { return column.name == textAt(added, "/name"); });
    return columns;
}

std::optional<Notice> MappingPage::driftNotice() {
    const ColumnMappings stated = isImplied_ ? ColumnMappings() : model_->mappings();
    const Document* dataset = datasetWithSchema();
    SchemaDrift drift = driftOf(stated, dataset ? jsonAt(dataset->json(), "/properties/schema") : Json(), *facts_);
    if (!drift.added.empty())
        std::erase_if(drift.added, [own = ownColumns().size()](std::size_t column) { return column >= own; });
    if (drift.isEmpty())
        return std::nullopt;
    return Notice{Notice::Tone::Warning, drift.sentence(*facts_), tr("Update"), [this, drift, stated] {
                      editWithSchema(tr("Update the schema"), std::bind_front(followDrift, drift, stated, *facts_));
                  }};
}

} // namespace penstock
