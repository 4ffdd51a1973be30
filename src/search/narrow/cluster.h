/* A set of wires, with a table: for each assignment of values to the buttons and lights that it
 * shares with other clusters, the cheapest way to press the buttons inside it. */
#ifndef LO_SEARCH_NARROW_CLUSTER_H
#define LO_SEARCH_NARROW_CLUSTER_H

#include "search/narrow/elimination.h"
#include "search/span/keys.h"

/* A button or a light that has wires both in the cluster and outside it. */
typedef struct {
    uint32_t vertex;
    uint32_t wires_outside;
} lo_border;

/* A row is a key, a cost and a rank. The key has a field for each border: a button's count, or the
 * steps that a light has taken. The rank holds the counts of the cluster's pivot buttons, earliest
 * highest; it is words `rank_first` to `rank_end` - 1 of a long number that is 0 elsewhere. */
enum { LO_ROW_KEY, LO_ROW_COST, LO_ROW_RANK };

typedef struct lo_cluster {
    struct lo_cluster *next;
    lo_border *borders;
    unsigned width;
    size_t rank_first;
    size_t rank_end;
    size_t row_count;
    size_t words; /* that it was made with */
    uint64_t rows[];
} lo_cluster;

/* What the clusters of one search share. Start with the sets as {.words = 1}. */
typedef struct {
    const lo_wiring *wiring;
    const uint32_t *degrees; /* by vertex: its wires */
    lo_packing packing;
    lo_attempt *attempt;
    uint64_t ceiling; /* dearer rows are dropped */
    size_t max_rows;
    size_t words_held;
    uint64_t
        *rank; /* of the whole solution: takes the words on which all rows of a cluster agree */

    lo_key_set matches;
    lo_key_set results;
    struct lo_half *halves;
    size_t half_capacity;
    struct lo_pair *pairs;
    size_t pair_capacity;
} lo_clusters;

static inline size_t lo_row_words(const lo_cluster *cluster) {
    return LO_ROW_RANK + cluster->rank_end - cluster->rank_first;
}

/* Makes a cluster of the given shape, with zeroed borders and rows. */
lightsout_status lo_cluster_new(lo_clusters *all, const lo_cluster *shape, lo_cluster **cluster);
void lo_cluster_free(lo_clusters *all, lo_cluster *cluster);
/* Together the two have at most packing.per_word borders. */
lightsout_status lo_cluster_merge(lo_clusters *all, const lo_cluster *left, const lo_cluster *right,
                                  lo_cluster **merged);
void lo_clusters_release(lo_clusters *all);

#endif
