// A binary heap of places, which gives the one of lowest rank first. All zeros is an empty heap.

#ifndef HEAP_H
#define HEAP_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

typedef struct {
    double rank;
    uint32_t place;
} Entry;

typedef struct {
    Entry *entries;
    size_t count, room;
} Heap;

// False if there is no memory for it.
static inline bool heap_push(Heap *heap, double rank, uint32_t place) {
    if (heap->count == heap->room) {
        const size_t room = 2 * heap->room + 64;
        Entry *entries = realloc(heap->entries, room * sizeof *entries);
        if (!entries) return false;
        heap->entries = entries;
        heap->room = room;
    }
    size_t at = heap->count++;
    for (; at > 0 && heap->entries[(at - 1) / 2].rank > rank; at = (at - 1) / 2) {
        heap->entries[at] = heap->entries[(at - 1) / 2];
    }
    heap->entries[at] = (Entry){rank, place};
    return true;
}

// The heap must not be empty.
static inline uint32_t heap_pop(Heap *heap) {
    Entry *entries = heap->entries;
    const Entry first = entries[0], last = entries[--heap->count];
    size_t at = 0;
    for (size_t child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        if (child + 1 < heap->count && entries[child + 1].rank < entries[child].rank) child++;
        if (entries[child].rank >= last.rank) break;
        entries[at] = entries[child];
    }
    entries[at] = last;
    return first.place;
}

#endif
