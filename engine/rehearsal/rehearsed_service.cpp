#include "engine/rehearsal/rehearsed_service.h"

#include "engine/connectors/forecaster.h"
#include "engine/rehearsal/rehearsal.h"
#include "engine/rehearsal/sample_row.h"
#include "engine/services/common/service_connector.h"
#include "model/support/tr.h"

#include <arrow/record_batch.h>

namespace penstock {
namespace {

struct CountedRows : Encoded {
    std::shared_ptr<arrow::RecordBatch> rows;

    std::int64_t byteSize() const override { return 0; }
};

class RehearsedService : public Sink {
public:
    RehearsedService(const Endpoint& destination, CopyContext& context)
        : real_(destination.connection.connector->openSink(destination, context)),
          place_(serviceOf(destination.connection)->placeOf(destination)),
          forecaster_(*context.forecaster()) {}

    QString item() const override { return real_->item(); }
    std::optional<Columns> existingColumns() override { return real_->existingColumns(); }
    bool ignoresNameCase() const override { return real_->ignoresNameCase(); }
    Column storedAs(const Column& wanted) const override { return real_->storedAs(wanted); }
    bool takesText() const override { return real_->takesText(); }
    bool takesDocuments() const override { return real_->takesDocuments(); }
    bool takesNested() const override { return real_->takesNested(); }
    std::vector<RefusedRow> check(const arrow::RecordBatch& rows) const override { return real_->check(rows); }

    void useColumns(const Columns& columns) override {
        real_->useColumns(columns);
        columns_ = columns;
    }

    void begin(const SourcePlan&) override {}

    void open() override {
        for (const QString& statement : real_->plannedStatements())
            forecaster_.show(statement);
    }

    std::unique_ptr<Encoded> encode(std::shared_ptr<arrow::RecordBatch> rows) const override {
        auto counted = std::make_unique<CountedRows>();
        counted->rows = std::move(rows);
        return counted;
    }

    void write(const Encoded& batch, const RefuseRow&) override {
        const arrow::RecordBatch& rows = *static_cast<const CountedRows&>(batch).rows;
        Columns held = columns_;
        for (Column& column : held)
            column.type = takesText() ? DataType() : column.type;
        for (std::int64_t row = 0; row < rows.num_rows() && samples_.size() < kMostSampleRows; ++row)
            samples_.push_back(sampleRowOf(rows, row, held));
    }

    void commit() override {
        forecaster_.rehearsal.noteFile(place_, forecaster_.activity);
        forecaster_.addCaveat(
            Tr::tr("Only a run can tell which rows %1 would refuse, or would put in the place of others.").arg(item()));
        forecaster_.change([this](Forecast& forecast) {
            forecast.columns = namesOf(columns_);
            forecast.insertedRows = samples_;
        });
    }

private:
    std::unique_ptr<Sink> real_;
    QString place_;
    Forecaster& forecaster_;
    Columns columns_;
    std::vector<SampleRow> samples_;
};

} // namespace

std::unique_ptr<Sink> makeRehearsedService(const Endpoint& destination, CopyContext& context) {
    return std::make_unique<RehearsedService>(destination, context);
}

} // namespace penstock
