// SplitMix64 (Steele, Lea and Flood, 2014): the same stream on every machine, and the same as in the Rust SDK.

#ifndef RNG_H
#define RNG_H

#include <stdbool.h>
#include <stdint.h>

// The state starts as the seed.
static inline uint64_t rng_bits(uint64_t *state) {
    uint64_t mixed = *state += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return mixed ^ mixed >> 31;
}

// A number from 0 to bound - 1.
static inline uint32_t rng_below(uint64_t *state, uint32_t bound) {
    const uint64_t bits = rng_bits(state);
    return (uint32_t)(((bits >> 32) * bound + ((bits & UINT32_MAX) * bound >> 32)) >> 32);
}

// True with this probability.
static inline bool rng_chance(uint64_t *state, double probability) {
    return (double)(rng_bits(state) >> 11) / 9007199254740992.0 < probability;
}

#endif
