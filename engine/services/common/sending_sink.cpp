#include "engine/services/common/sending_sink.h"

#include "engine/formats/json/json_encoder.h"
#include "engine/http/service_client.h"
#include "engine/support/error.h"
#include "engine/support/streams.h"
#include "model/support/tr.h"

#include <charconv>
#include <format>
#include <thread>

namespace penstock {

SendingSink::SendingSink(Sending sending, CopyContext& context)
    : sending_(std::move(sending)), context_(context), encoder_(jsonEncoder({}, false)) {}

void SendingSink::useColumns(const Columns& columns) {
    encoder_->useColumns(columns);
    for (const Column& column : columns) {
        const PathSteps steps = parseJsonPath(column.path).value_or(JsonPath{true, {{column.name}}}).steps;
        if (!column.isJson && steps.size() == 1)
            typesByMember_[steps.front().member.toStdString()] = column.type;
    }
}

const DataType* SendingSink::typeOfMember(const std::string& name) const {
    const auto found = typesByMember_.find(name);
    return found == typesByMember_.end() ? nullptr : &found->second;
}

void SendingSink::open() {
    writer_ = encoder_->startFile(streamInto([this](std::string_view text) { lines_ += text; }, [] {}), item());
}

void SendingSink::startPart(const PartInfo& part) {
    parts_.push_back({.item = part.item, .unit = part.unit});
}

std::unique_ptr<Encoded> SendingSink::encode(std::shared_ptr<arrow::RecordBatch> rows) const {
    return encoder_->encode(std::move(rows));
}

/// Each line of the spool is a part, a position and a document.
void SendingSink::write(const Encoded& batch, const RefuseRow&) {
    for (std::int64_t row = 0; row < std::ssize(batch.positions); ++row) {
        lines_ += std::format("{} {} ", parts_.size() - 1, batch.positions[row]);
        writer_->write(batch, row, 1);
    }
    gathered_ += std::ssize(batch.positions);
    spool_.append(std::exchange(lines_, {}));
}

Column SendingSink::inMilliseconds(Column column) {
    if (column.type.kind == Interim::DateTime || column.type.kind == Interim::DateTimeOffset)
        column.type = {.kind = Interim::DateTimeOffset, .fractionDigits = 3, .keepsOffset = false};
    return column;
}

void SendingSink::inLanes(std::size_t lanes, const std::function<void(std::size_t)>& work) {
    std::vector<std::jthread> others;
    for (std::size_t lane = 1; lane < lanes; ++lane)
        others.emplace_back(work, lane);
    work(0);
}

Delivery SendingSink::deliveryAfterFailure() {
    try {
        throw;
    } catch (const ServiceRefused& refusal) {
        return {Delivery::State::Failed, refusal.failure.cause};
    } catch (const std::exception&) {
        return {Delivery::State::Unknown, currentFailure().cause};
    }
}

void SendingSink::deliver(const Documents& documents, const std::vector<Origin>& origins, const SkipRow& skip) {
    using enum Delivery::State;
    const auto failureAt = [&](std::size_t index, const QString& code, const QString& cause) {
        const PartInfo& part = parts_[origins[index].part];
        return Failure{
            .code = code, .cause = cause, .item = part.item, .position = origins[index].position, .unit = part.unit};
    };
    const auto noteMissing = [&](std::size_t index) {
        firstMissing_ = describe(failureAt(index, {}, "\n")).section(":", 0, -2);
    };
    noteMissing(0);
    context_.throwIfStopped();
    Deliveries deliveries;
    try {
        deliveries = send(documents);
    } catch (const std::exception&) {
        deliveries.assign(documents.size(), deliveryAfterFailure());
    }
    written_ += std::ranges::count(deliveries, Written, &Delivery::state);
    inDoubt_ = std::ranges::count(deliveries, Unknown, &Delivery::state);
    for (std::size_t index = 0; index < deliveries.size(); ++index)
        if (deliveries[index].state == Written)
            context_.addBytesWritten(std::ssize(documents[index]));
    const auto indexOf = [&](const auto& test) {
        return static_cast<std::size_t>(std::ranges::find_if(deliveries, test) - deliveries.begin());
    };
    const std::size_t firstUnsent = indexOf([](const Delivery& one) { return one.state >= Failed; });
    for (std::size_t index = 0; index < deliveries.size(); ++index)
        if (deliveries[index].state == Refused) {
            noteMissing(std::min(index, firstUnsent));
            skip(failureAt(index, "UserErrorInvalidDataValue", deliveries[index].cause),
                 {QString::fromStdString(documents[index])});
        }
    if (firstUnsent == deliveries.size())
        return;
    noteMissing(firstUnsent);
    context_.throwIfStopped();
    // Those that were held back after another's failure have no cause.
    const std::size_t explained =
        indexOf([](const Delivery& one) { return one.state >= Failed && !one.cause.isEmpty(); });
    throw EngineError({.code = kHttpFailure,
                       .cause = deliveries[explained < deliveries.size() ? explained : firstUnsent].cause,
                       .item = item()});
}

void SendingSink::sendAll(const SkipRow& skip) {
    Documents documents;
    std::vector<Origin> origins;
    std::int64_t bytes = 0;
    const auto take = [&](std::string_view line) {
        if (std::ssize(documents) == sending_.mostDocuments ||
            (bytes > 0 && bytes + std::ssize(line) > sending_.mostBytes)) {
            deliver(std::exchange(documents, {}), std::exchange(origins, {}), skip);
            bytes = 0;
        }
        Origin& origin = origins.emplace_back();
        const char* rest = std::from_chars(line.begin(), line.end(), origin.part).ptr + 1;
        documents.emplace_back(std::from_chars(rest, line.end(), origin.position).ptr + 1, line.end());
        bytes += std::ssize(line);
    };
    std::string pending;
    readInPieces(*spool_.content(), item(), [&](std::string_view piece) {
        pending += piece;
        std::size_t start = 0;
        for (std::size_t end = 0; (end = pending.find('\n', start)) != std::string::npos; start = end + 1)
            take(std::string_view(pending).substr(start, end - start));
        pending.erase(0, start);
    });
    if (!documents.empty())
        deliver(documents, origins, skip);
}

void SendingSink::load(const SkipRow& skip) {
    context_.log(Tr::tr("Sending %1 rows.").arg(gathered_));
    try {
        sendAll(skip);
    } catch (const std::exception&) {
        context_.update([this](CopyProgress& progress) { progress.rowsWritten = written_; });
        Failure failure = currentFailure();
        // That code is never retried.
        if (written_ + inDoubt_ > 0 && !sending_.isRepeatable)
            failure.code = kOutcomeUnknown;
        throw EngineError(failure);
    }
    firstMissing_.clear();
}

QString SendingSink::lastingChanges() const {
    if (written_ + inDoubt_ == 0)
        return {};
    QStringList sentences{
        Tr::tr("%1 of %2 rows were written to %3, and stay there.").arg(written_).arg(gathered_).arg(item())};
    if (inDoubt_ > 0)
        sentences << Tr::tr("Another %1 may have been written.").arg(inDoubt_);
    if (!firstMissing_.isEmpty())
        sentences << Tr::tr("Every row before %1 was written or skipped.").arg(firstMissing_);
    return sentences.join(' ');
}

} // namespace penstock
