// A @PROBLEM@ solver for pathlab. It starts out as A*: change `solve` to try your own idea.

#include <functional>
#include <limits>
#include <queue>

#include "owned.hpp"
#include "pathlab.hpp"

class Search {
  public:
    static constexpr const char *about = "A* search";

    // Runs once for each instance, before any query is known, and is timed apart.
    Search(const PathlabHost &host, const void *instance) : probe(host), graph(instance), parent(graph.places) {}

    // Runs for each query. It may throw: the lab then shows what the exception says.
    pathlab::Answer solve(const PathlabQuery &query) {
        if (!graph_may_start(&graph, query.start)) return pathlab::Answer::no_path();
        spent.assign(graph.places, std::numeric_limits<double>::infinity());
        is_done.assign(graph.places, false);
        spent[query.start] = 0;
        using Entry = std::pair<double, uint32_t>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        open.emplace(0, query.start);
        while (!open.empty()) {
            const uint32_t place = open.top().second;
            open.pop();
            if (is_done[place]) continue;
            is_done[place] = true;
            probe.visit(place);
            if (is_goal(&query, place)) return pathlab::by_parents(parent, query.start, place, spent[place]);
            for (size_t i = 0, count = graph_moves(&graph, place); i < count; i++) {
                const auto [next, cost] = graph.moves[i];
                if (is_done[next] || spent[place] + cost >= spent[next]) continue;
                spent[next] = spent[place] + cost;
                parent[next] = place;
                open.emplace(spent[next] + graph_estimate(&graph, next, query.goals[0]), next);
            }
        }
        return pathlab::Answer::no_path();
    }

  private:
    pathlab::Probe probe;
    OwnedGraph graph;
    std::vector<uint32_t> parent;
    // The cost of the best known path to each place.
    std::vector<double> spent;
    std::vector<bool> is_done;
};

@TABLE@
