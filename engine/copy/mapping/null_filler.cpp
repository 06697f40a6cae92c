#include "engine/copy/mapping/null_filler.h"

#include "engine/support/error.h"
#include "model/support/tr.h"

#include <arrow/array/builder_base.h>
#include <arrow/array/util.h>
#include <arrow/scalar.h>

namespace penstock {

Converter makeNullFiller(const Column& column, const QString& text, const QString& item) {
    Converted value{.values = unwrap(arrow::MakeArrayFromScalar(arrow::StringScalar(text.toStdString()), 1))};
    if (column.type.kind != Interim::String)
        value = makeConverter({}, column.type, {.allowDataTruncation = false, .treatBooleanAsNumber = true})
                    .value()(value.values);
    if (!value.failures.empty())
        throw EngineError(
            {.code = "InvalidDefinition",
             .cause = Tr::tr("The default value does not suit the column. %1").arg(value.failures[0].cause),
             .item = item,
             .column = column.name,
             .value = text});
    return [fallback = unwrap(value.values->GetScalar(0))](const std::shared_ptr<arrow::Array>& values) {
        if (values->null_count() == 0)
            return Converted{.values = values};
        const std::unique_ptr<arrow::ArrayBuilder> filled = unwrap(arrow::MakeBuilder(values->type()));
        const arrow::ArraySpan all(*values->data());
        for (std::int64_t first = 0, end = 0; first < values->length(); first = end) {
            while (end < values->length() && values->IsNull(end) == values->IsNull(first))
                ++end;
            check(values->IsNull(first) ? filled->AppendScalar(*fallback, end - first)
                                        : filled->AppendArraySlice(all, first, end - first));
        }
        return Converted{.values = unwrap(filled->Finish())};
    };
}

} // namespace penstock
