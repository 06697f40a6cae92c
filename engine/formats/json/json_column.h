#pragma once

#include "engine/connectors/documents.h"
#include "engine/formats/json/path_finder.h"
#include "engine/formats/json/record_template.h"
#include "engine/values/column_filling.h"

namespace penstock {

/// One selected column, while a batch is built.
struct JsonColumn {
    const ProjectedColumn* projected = nullptr;
    /// What the finder of records, or that of elements, last found for it.
    const PathFinder::Found* found = nullptr;
    bool quotesComplexValues = false;
    /// Null where records that match the template lack its path.
    const RecordTemplate::Slot* slot = nullptr;
    std::optional<ColumnFilling> values;
    bool hadPath = false;
    std::map<PathFinder::Oddity, std::int64_t> oddities;

    /// The next row's, without data for NULL.
    std::string_view cell;
    /// Whether the cell lies in the text of its row, which may be read past it.
    bool isInPlace = false;
    std::string scratch;

    bool holdsJson() const {
        return projected->spelling == Spelling::Json || projected->spelling == Spelling::JsonOrAbsent;
    }

    void spellAbsent() {
        cell = projected->spelling == Spelling::JsonOrAbsent ? "" : std::string_view();
        isInPlace = false;
    }

    /// For JSON with no escape or white space to take out.
    void spell(JsonKind kind, std::string_view json) {
        isInPlace = true;
        if (kind == JsonKind::String)
            cell = holdsJson() ? json : std::string_view(json.data() + 1, json.size() - 2);
        else if (kind == JsonKind::Number && projected->decimalPoint == '.')
            cell = json;
        else if (kind == JsonKind::Null)
            cell = {};
        else
            respell(kind, json);
    }

    /// False for a string that is not text.
    bool spell(const JsonTape& tape, JsonTape::Index node) {
        if (tape[node].needsRewriting)
            return rewrite(tape, node);
        spell(tape[node].kind, tape.textOf(node));
        return true;
    }

    /// `textEnd` is that of the row's text.
    void addCell(std::int64_t row, const char* textEnd) {
        if (cell.data())
            values->add(row, cell, isInPlace ? textEnd : cell.data());
        else
            values->addNull(row);
    }

private:
    void respell(JsonKind kind, std::string_view json);
    bool rewrite(const JsonTape& tape, JsonTape::Index node);
};

} // namespace penstock
