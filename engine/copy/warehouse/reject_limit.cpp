#include "engine/copy/warehouse/reject_limit.h"

#include "engine/support/error.h"
#include "model/support/tr.h"

namespace penstock {

void RejectCounter::reject(const Failure& failure, std::int64_t index) {
    if (rejected_++ == 0)
        first_ = failure;
    inBatch_.push_back(index);
    if (!limit_.sample && static_cast<double>(rejected_) > limit_.value)
        fail(Tr::tr("It is the first of %1 rejected rows, and %2 allows %3.")
                 .arg(QString::number(rejected_), limit_.setting, QString::number(limit_.value)));
}

void RejectCounter::endBatch(std::int64_t rows) {
    std::ranges::sort(inBatch_);
    const std::int64_t sample = limit_.sample.value_or(0);
    for (std::int64_t end = sample > 0 ? sample - tried_ % sample : rows + 1; end <= rows; end += sample)
        checkShare(rejected_ - (inBatch_.end() - std::ranges::lower_bound(inBatch_, end)), tried_ + end);
    tried_ += rows;
    inBatch_.clear();
}

void RejectCounter::finish() {
    if (limit_.sample)
        checkShare(rejected_, tried_);
}

void RejectCounter::checkShare(std::int64_t rejected, std::int64_t tried) const {
    if (static_cast<double>(rejected) * 100 > limit_.value * static_cast<double>(tried))
        fail(
            Tr::tr("It is the first of %1 rejected rows among the first %2, and %3 allows %4%.")
                .arg(QString::number(rejected), QString::number(tried), limit_.setting, QString::number(limit_.value)));
}

void RejectCounter::fail(const QString& reason) const {
    Failure failure = first_;
    failure.cause += ' ' + reason;
    throw EngineError(failure);
}

} // namespace penstock
