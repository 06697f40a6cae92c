#pragma once

#include "engine/connectors/source.h"
#include "model/types/json_path.h"
#include "model/types/json_shape.h"

#include <atomic>

namespace penstock {

/// How a value of a document becomes a cell. Every cell is text, which the mapper converts like any other.
enum class Spelling {
    /// A string's content, and the JSON of anything else. Null and absent values are NULL.
    Text,
    /// The same on its way to a number type: booleans are 1 and 0, and numbers have the column's `decimalPoint`.
    Number,
    /// JSON text. Null and absent values are NULL.
    Json,
    /// The same, but an absent value is empty text, so that a destination can leave it out.
    JsonOrAbsent,
};

struct ProjectedColumn {
    QString name;
    /// From the root, unless there is a collection.
    JsonPath path;
    Spelling spelling = Spelling::Text;
    char decimalPoint = '.';
    /// What the JSON spelling holds, for a destination that nests.
    std::optional<NestedType> nested;
};

/// How documents become rows.
struct Projection {
    /// The array whose elements are the rows. Without one, each document is a row.
    std::optional<PathSteps> collection;
    std::vector<ProjectedColumn> columns;
    /// JSON spellings put objects and arrays in a string.
    bool quotesComplexValues = false;
    /// Readers set these: whether there was a row, and for each column whether a row had its path.
    std::atomic<bool> hadRows = false;
    std::vector<std::atomic<bool>> hadPath;
};

/// A reading of documents for their shapes alone.
struct Survey {
    struct Probe {
        JsonPath path;
        /// How many levels below the path to describe.
        int depth = 0;
        JsonShape shape;
        /// Its members become columns, so that too many are an error.
        bool listsColumns = false;
    };

    std::optional<PathSteps> collection;
    std::vector<Probe> probes;
    /// The reading stops when these run out.
    std::optional<std::int64_t> bytesLeft;
    /// Whether the start of a long document may stand for all of it, and members past a limit be left out.
    bool isGlimpse = false;
    /// The first thing that could not be read. Reading the rows will meet it again.
    std::optional<Failure> fault;
};

/// A part that holds documents. It has no columns until it is told which.
class DocumentPart : public Part {
public:
    /// Adds the part's documents to the survey.
    virtual void survey(Survey& survey) const = 0;
    /// Once, before `select`.
    virtual void project(std::shared_ptr<Projection> projection) = 0;
};

/// Takes the survey through the parts of a source, until its bytes run out. False if they did.
bool surveySource(Source& source, Survey& survey);

} // namespace penstock
