#include "model/support/json.h"
#include "model/support/object_builder.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

/// Unlike the library's own builder, it refuses nesting before that can exhaust the stack, and is quick on large
/// objects.
class JsonBuilder : public nlohmann::json_sax<Json> {
public:
    Json root;
    std::size_t offset = 0;
    QString cause;

    // NOLINTBEGIN(readability-identifier-naming)
    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t&) override { return add(value); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return enter(); }
    bool start_array(std::size_t) override { return enter(); }
    bool end_object() override { return leave(objectOf(open_.back())); }
    bool end_array() override { return leave(std::move(open_.back().values)); }

    bool key(string_t& name) override {
        open_.back().names.push_back(name);
        return true;
    }

    bool parse_error(std::size_t position, const std::string&, const Json::exception& error) override {
        offset = position > 0 ? position - 1 : 0;
        const QString message = error.what();
        cause = message.contains(" - ") ? message.section(" - ", 1) : message.section("] ", 1);
        cause = Tr::tr("This is not valid JSON: %1.").arg(cause.left(200));
        return false;
    }
    // NOLINTEND(readability-identifier-naming)

private:
    struct Container {
        std::vector<std::string> names;
        Json::array_t values;
    };

    static Json objectOf(Container& container) {
        ObjectBuilder object(container.names.size());
        for (std::size_t index = 0; index < container.names.size(); ++index)
            object.set(container.names[index], std::move(container.values[index]));
        return object.finish();
    }

    bool add(Json value) {
        (open_.empty() ? root : open_.back().values.emplace_back()) = std::move(value);
        return true;
    }

    bool enter() {
        open_.emplace_back();
        if (open_.size() <= kDeepestJson)
            return true;
        cause = Tr::tr("The JSON is nested more than %1 levels deep.").arg(kDeepestJson);
        return false;
    }

    bool leave(Json value) {
        open_.pop_back();
        return add(std::move(value));
    }

    std::vector<Container> open_;
};

} // namespace

std::expected<Json, JsonError> parseJson(const QString& text) {
    const std::string bytes = text.toStdString();
    JsonBuilder builder;
    if (!Json::sax_parse(bytes, &builder))
        return std::unexpected(
            JsonError{QString::fromStdString(bytes.substr(0, builder.offset)).size(), builder.cause});
    if (const qsizetype end = text.indexOf(QChar::Null); end >= 0) // The parser takes it for the end.
        return std::unexpected(JsonError{end, Tr::tr("A null character follows the JSON.")});
    return std::move(builder.root);
}

} // namespace penstock
