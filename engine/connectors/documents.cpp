#include "engine/connectors/documents.h"

namespace penstock {

bool surveySource(Source& source, Survey& survey) {
    // Opening a file takes time too, however little it holds.
    constexpr std::int64_t kBytesPerPart = 8 << 10;
    for (std::size_t index = 0; index < source.plan().parts; ++index) {
        if (survey.bytesLeft)
            *survey.bytesLeft -= kBytesPerPart;
        if (survey.bytesLeft && *survey.bytesLeft <= 0)
            break;
        const std::unique_ptr<Part> part = source.peek(index);
        if (const auto* documents = dynamic_cast<const DocumentPart*>(part.get()))
            documents->survey(survey);
    }
    return survey.bytesLeft.value_or(1) > 0;
}

} // namespace penstock
