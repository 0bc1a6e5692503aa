// A @PROBLEM@ solver for pathlab. It starts out as breadth-first search: change `solve` to try your own idea.

#include <queue>

#include "owned.hpp"
#include "pathlab.hpp"

class Search {
  public:
    static constexpr const char *about = "Breadth-first search";

    // Runs once for each instance, before any query is known, and is timed apart.
    Search(const PathlabHost &host, const void *instance) : probe(host), graph(instance) {}

    // Runs for each query. It may throw: the lab then shows what the exception says.
    pathlab::Answer solve(const PathlabQuery &query) {
        if (!graph_in_time(&graph, query.start, 0)) return pathlab::Answer::no_path();
        parent.assign(graph.places, unseen);
        parent[query.start] = query.start;
        std::queue<std::pair<uint32_t, uint32_t>> queue;
        for (queue.emplace(query.start, 0); !queue.empty(); queue.pop()) {
            const auto [place, moves] = queue.front();
            probe.visit(place);
            if (is_goal(&query, place)) return pathlab::by_parents(parent, query.start, place, moves);
            for (size_t i = 0, count = graph_moves(&graph, place); i < count; i++) {
                const uint32_t next = graph.moves[i].to;
                if (parent[next] != unseen || !graph_in_time(&graph, next, moves + 1)) continue;
                parent[next] = place;
                queue.emplace(next, moves + 1);
            }
        }
        return pathlab::Answer::no_path();
    }

  private:
    static constexpr uint32_t unseen = UINT32_MAX;
    pathlab::Probe probe;
    OwnedGraph graph;
    std::vector<uint32_t> parent;
};

@TABLE@
