// Turns C++ classes and functions into pathlab's table, and keeps exceptions from crossing it.

#ifndef PATHLAB_HPP
#define PATHLAB_HPP

#include <exception>
#include <new>
#include <vector>

#include "pathlab.h"

namespace pathlab {

// The places from the start to the goal, and their cost. With no places, the status says why.
struct Answer {
    std::vector<uint32_t> path;
    double cost = 0;
    uint32_t status = PATHLAB_OK;

    static Answer no_path() { return {{}, 0, PATHLAB_NO_PATH}; }
    static Answer gave_up() { return {{}, 0, PATHLAB_GAVE_UP}; }
};

// Runs a call, and passes on what an exception says.
template <class Call> uint32_t guarded(const PathlabHost *host, Call call) noexcept {
    try {
        return call();
    } catch (const std::bad_alloc &) {
        return PATHLAB_OUT_OF_MEMORY;
    } catch (const std::exception &error) {
        host->explain(host->context, error.what());
    } catch (...) {
        host->explain(host->context, "it threw something that is no std::exception");
    }
    return PATHLAB_FAILED;
}

// Solver needs Solver(const PathlabHost &, const void *instance), and Answer solve(const PathlabQuery &).
template <class Solver> const PathlabSolver *solver() {
    struct State {
        Solver solver;
        // The lab reads the path after solve has returned.
        Answer last;
    };
    static const PathlabSolver calls = {
        [](const PathlabHost *host, const void *instance, void **state) {
            return guarded(host, [&] {
                *state = new State{Solver(*host, instance), {}};
                return PATHLAB_OK;
            });
        },
        [](const PathlabHost *host, const void *, void *state, const PathlabQuery *query, PathlabAnswer *answer) {
            return guarded(host, [&] {
                auto &[solver, last] = *static_cast<State *>(state);
                last = solver.solve(*query);
                *answer = {last.path.data(), last.path.size(), last.cost};
                return last.status;
            });
        },
        [](void *state) { delete static_cast<State *>(state); },
    };
    return &calls;
}

template <uint32_t (*generate)(const PathlabHost *, void *)> const PathlabGenerator *generator() {
    static const PathlabGenerator calls = {
        [](const PathlabHost *host, void *draft) { return guarded(host, [&] { return generate(host, draft); }); },
    };
    return &calls;
}

// Shows a search in reports and in the game. Nothing listens while the solver is timed.
class Probe {
  public:
    explicit Probe(const PathlabHost &host)
        : trace(static_cast<const PathlabTrace *>(host.extension(host.context, PATHLAB_TRACE_ID))) {}

    void visit(uint32_t place) const {
        if (trace) trace->event(trace->context, PATHLAB_EVENT_VISIT, place, place);
    }

  private:
    const PathlabTrace *trace;
};

// The path that ends at `goal`, found by following `parent` back to `start`.
inline Answer by_parents(const std::vector<uint32_t> &parent, uint32_t start, uint32_t goal, double cost) {
    std::vector<uint32_t> back{goal};
    while (back.back() != start) back.push_back(parent[back.back()]);
    return {{back.rbegin(), back.rend()}, cost, PATHLAB_OK};
}

}  // namespace pathlab

#endif
