#pragma once

#include "engine/formats/json/json_view.h"
#include "engine/http/service_client.h"

#include <variant>

namespace penstock {

/// A request before its `{variables}` are filled in.
struct RestRequest {
    QByteArray method;
    QString url;
    HttpHeaders headers;
    std::optional<QByteArray> body;
};

/// A header of a response, or a place in its body.
using ResponsePlace = std::variant<QByteArray, PathSteps>;

struct PageRange {
    std::int64_t start = 0;
    /// It is the last value, not one past it.
    std::optional<std::int64_t> end;
    std::int64_t step = 1;
};

struct PagingRule {
    enum class Target { Url, Query, Header, UrlVariable, HeaderVariable };

    Target target = Target::Url;
    QString name;
    std::variant<ResponsePlace, PageRange> value;
};

struct EndCondition {
    enum class Test { Empty, NonExist, Exist, Const };

    ResponsePlace place;
    Test test = Test::Empty;
    QString text;
};

/// `paginationRules`.
struct PagingRules {
    std::vector<PagingRule> rules;
    std::vector<EndCondition> ends;
    std::optional<std::int64_t> mostRequests;
    /// RFC 5988's `Link` header.
    bool followsLinks = true;
};

/// Fails with a sentence. Until `isEvaluated`, it leaves out a rule that is an expression.
std::expected<PagingRules, QString> readPagingRules(const Json& stated, bool isEvaluated);

/// Makes each request from the response before it.
class Pager {
public:
    Pager(PagingRules paging, RestRequest first);

    const HttpRequest& request() const { return request_; }
    /// False after the last page. Throws if the paging goes round in a circle.
    bool advance(const HttpResponse& response, const JsonView& body);

private:
    /// One for each rule. Absent where only a response will tell.
    using Values = std::vector<std::optional<QString>>;

    HttpRequest requestWith(const Values& values, const QUrl& from) const;
    std::optional<HttpRequest> nextRequest(const HttpResponse& response, const JsonView& body) const;

    PagingRules paging_;
    RestRequest first_;
    HttpRequest request_;
    std::int64_t pagesRead_ = 0;
    PageTrail trail_;
    QByteArray lastBody_;
};

} // namespace penstock
