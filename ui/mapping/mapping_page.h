#pragma once

#include "ui/fields/field_editor.h"
#include "ui/mapping/findings.h"
#include "ui/mapping/mapping_edits.h"
#include "ui/mapping/mapping_reading.h"
#include "ui/support/background_job.h"
#include "ui/widgets/notice_list.h"

class QAbstractItemView;

namespace penstock {

namespace Ui {
class MappingPage;
}

class ConversionPopup;
class CodeHighlighter;
class MappingModel;
class Refresher;
class StructureModel;

/// The Mapping tab: the mappings as a table or on the tree of a document, and beside it the rows that they give.
class MappingPage : public QWidget {
    Q_OBJECT

public:
    explicit MappingPage(QWidget* parent = nullptr);
    ~MappingPage() override;

    /// Call once, first.
    void bind(FormContext context);
    /// `problems` are those that validation found in the translator.
    void display(Problems problems);
    void reveal(const Location& location);
    /// What the first rows showed when they were last read.
    Problems findings() const;

Q_SIGNALS:
    void findingsChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void setUpTable();
    void setUpTree();
    void setUpTools();
    /// What the definitions say, with nothing read.
    MappingFacts definedFacts() const;
    bool showsTree() const;
    QAbstractItemView* shownView() const;
    void showView();
    void followTree();
    /// In the table, and in the tree.
    void selectMapping(int row, int section);
    ColumnMappings mappingsToImport() const;
    Settings translator() const;
    bool wantsConsent() const;
    QString whyUnavailable() const;
    std::optional<std::size_t> rowOf(const Location& location) const;
    std::vector<std::size_t> selectedRows() const;

    /// Reads the schemas and previews, and then calls `next` if there are schemas.
    void read(const std::function<void()>& next = {});
    void showMappings();
    void showNotices();
    std::optional<Notice> driftNotice();
    Document* datasetWithSchema() const;
    Columns ownColumns() const;
    QString firstHint() const;
    void fitNotices();
    void showPreview();
    void showStatements();
    void showFormats(bool shown);
    void enableTools();
    std::optional<std::size_t> previewColumnOf(const ColumnMapping& mapping) const;
    void followInPreview();
    void followInTable(int previewColumn);

    void edit(const QString& label, const std::function<Edits(const MappingEdits&)>& makeEdits);
    /// Also saves the source's columns in its dataset.
    void editWithSchema(const QString& label, const std::function<Edits(const MappingEdits&)>& makeEdits);
    void addMapping();
    void moveMapping(int step);
    void matchByName();

    std::unique_ptr<Ui::MappingPage> ui_;
    FormContext context_;
    MappingModel* model_;
    StructureModel* structure_;
    CodeHighlighter* sqlColors_;
    Refresher* refresher_ = nullptr;
    ConversionPopup* conversion_ = nullptr;
    /// The copy and its datasets. What was read of one subject says nothing about another.
    QStringList subject_;
    std::optional<MappingReading> reading_;
    std::shared_ptr<const MappingFacts> facts_ = std::make_shared<MappingFacts>();
    bool isImplied_ = true;
    Problems problems_;
    std::vector<Finding> findings_;
    QString refusal_;
    BackgroundJob job_;
};

} // namespace penstock
