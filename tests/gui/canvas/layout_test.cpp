#include "model/definitions/definition_file.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"
#include "ui/canvas/layout/graph_layout.h"

#include <QDirIterator>
#include <QTest>

#include <random>

namespace penstock::test {
namespace {

/// A card on another or outside its branch, or a link over a card beside it. Empty text if there is none.
QString flawOf(const Outline& outline, const GraphLayout& layout) {
    for (std::size_t list = 0; list < outline.lists.size(); ++list) {
        const GraphList& own = outline.lists[list];
        if (own.owner && !layout.cards[*own.owner].contains(layout.lists[list]))
            return own.pointer + " is outside its container";
        for (const std::size_t node : own.nodes) {
            if (!layout.lists[list].contains(layout.cards[node]))
                return own.pointer + " does not hold a card";
            for (const std::size_t other : own.nodes)
                if (other != node && layout.cards[node].intersects(layout.cards[other]))
                    return own.pointer + " has overlapping cards";
        }
    }
    for (const GraphNode& node : outline.nodes)
        for (std::size_t index = 1; index < node.branches.size(); ++index)
            if (layout.lists[node.branches[index]].top() < layout.lists[node.branches[index - 1]].bottom())
                return "Two branches overlap";
    for (std::size_t edge = 0; edge < outline.edges.size(); ++edge) {
        const Route& route = layout.routes[edge];
        const GraphList& own = outline.lists[outline.nodes[outline.edges[edge].to].list];
        for (qsizetype index = 1; index < route.size(); ++index) {
            const QRectF swept = QRectF(route[index - 1], route[index]).normalized().adjusted(-1, -1, 1, 1);
            for (const std::size_t node : own.nodes)
                if (layout.cards[node].adjusted(2, 0, -2, 0).intersects(swept))
                    return own.pointer + " has a link over a card";
        }
    }
    return {};
}

GraphLayout plainLayoutOf(const Outline& outline) {
    return layOutGraph(outline, std::vector<CardPlacement>(outline.nodes.size()));
}

Outline flatOutline(std::size_t count, const std::vector<std::pair<std::size_t, std::size_t>>& links) {
    Outline outline{std::vector<GraphNode>(count), std::vector<GraphList>(1)};
    for (std::size_t node = 0; node < count; ++node)
        outline.lists[kTopList].nodes.push_back(node);
    for (const auto& [from, to] : links)
        outline.edges.push_back({from, to, 0, {DependencyCondition::Succeeded}});
    return outline;
}

std::vector<Definition> pipelinesOfFactory(const QString& folder) {
    std::vector<Definition> pipelines = loadSnapshot(folder).value_or(Snapshot()).definitions;
    std::erase_if(pipelines, [](const Definition& one) { return one.kind != DocumentKind::Pipeline; });
    if (!folder.contains("/arm/"))
        return pipelines;
    for (QDirIterator files(folder, {"*.json"}, QDir::Files); files.hasNext();) {
        const Json json = parseJson(QString::fromUtf8(readFile(files.next()))).value_or(Json());
        for (const Json& resource : jsonAt(json, "/resources"))
            if (textAt(resource, "/type").endsWith("pipelines"))
                pipelines.push_back({.file = files.fileName(), .json = std::make_shared<Json>(resource)});
    }
    return pipelines;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsAChainStraightAndRoutesAShortcutAroundIt() {
        const Outline outline = flatOutline(4, {{0, 1}, {1, 2}, {2, 3}, {0, 3}});
        const GraphLayout layout = plainLayoutOf(outline);
        for (std::size_t node = 1; node < 4; ++node) {
            QCOMPARE(layout.cards[node].top(), layout.cards[0].top());
            QCOMPARE_GT(layout.cards[node].left(), layout.cards[node - 1].right());
        }
        QCOMPARE(flawOf(outline, layout), "");
    }

    void untanglesLinksThatNeedNotCross() {
        const GraphLayout layout = plainLayoutOf(flatOutline(7, {{0, 1}, {0, 2}, {0, 3}, {1, 6}, {2, 4}, {3, 5}}));
        QCOMPARE(layout.cards[6].top(), layout.cards[1].top());
        QCOMPARE(layout.cards[4].top(), layout.cards[2].top());
        QCOMPARE(layout.cards[5].top(), layout.cards[3].top());
    }

    void wrapsALongChainIntoRows() {
        std::vector<std::pair<std::size_t, std::size_t>> links;
        for (std::size_t node = 1; node < 40; ++node)
            links.emplace_back(node - 1, node);
        const Outline outline = flatOutline(40, links);
        const GraphLayout layout = plainLayoutOf(outline);
        QCOMPARE_LT(layout.lists[kTopList].width(), 10 * kCardSize.width());
        QCOMPARE_GT(layout.cards.back().top(), layout.cards.front().bottom());
        QCOMPARE(flawOf(outline, layout), "");
    }

    void packsLooseCardsIntoAWideBlock() {
        const QRectF bounds = plainLayoutOf(flatOutline(60, {})).lists[kTopList];
        QCOMPARE_GT(bounds.width(), bounds.height());
        QCOMPARE_LT(bounds.width(), 5 * bounds.height());
    }

    void laysOutRandomGraphsWithCircles() {
        // NOLINTNEXTLINE(bugprone-random-generator-seed): the same graphs every time.
        std::mt19937 random(7);
        for (int round = 0; round < 150; ++round) {
            const std::size_t count = 1 + random() % 30;
            std::vector<std::pair<std::size_t, std::size_t>> links(random() % (2 * count));
            for (auto& link : links)
                link = {random() % count, random() % count};
            Outline outline = flatOutline(count, links);
            for (GraphEdge& edge : outline.edges)
                edge.conditions = {static_cast<DependencyCondition>(random() % 4)};
            QCOMPARE(flawOf(outline, plainLayoutOf(outline)), "");
        }
    }

    void laysOutEveryCorpusPipeline() {
        PENSTOCK_REQUIRE_SHARED();
        int drawn = 0;
        for (const QString kind : {"adf", "synapse", "fabric", "arm", "v1"}) {
            for (QDirIterator folders(sharedPath("corpus/" + kind), QDir::Dirs | QDir::NoDotAndDotDot);
                 folders.hasNext();) {
                for (const Definition& pipeline : pipelinesOfFactory(folders.next())) {
                    const Outline outline = ActivityGraph(pipeline).outline;
                    const QString flaw = flawOf(outline, plainLayoutOf(outline));
                    QVERIFY2(flaw.isEmpty(), qPrintable(folders.filePath() + '/' + pipeline.file + ": " + flaw));
                    drawn += outline.nodes.empty() ? 0 : 1;
                }
            }
        }
        QCOMPARE(drawn, 506);
    }
};

PENSTOCK_TEST(LayoutTest)

} // namespace penstock::test

#include "layout_test.moc"
