// A Graph that closes itself.

#ifndef OWNED_HPP
#define OWNED_HPP

#include <new>

#include "graph.h"

struct OwnedGraph : Graph {
    explicit OwnedGraph(const void *instance) : Graph{} {
        if (!graph_open(this, instance)) throw std::bad_alloc();
    }
    OwnedGraph(const OwnedGraph &) = delete;
    OwnedGraph &operator=(const OwnedGraph &) = delete;
    ~OwnedGraph() { graph_close(this); }
};

#endif
