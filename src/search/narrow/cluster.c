#include "search/narrow/cluster.h"

#include "base/error.h"
#include "base/memory.h"

enum { MAX_WORDS_HELD = 1 << 25, NOWHERE = LO_MAX_WIDTH, SMALL_KEYS = 512 };

/* What a row must agree on with its partner, and what it adds to their key. */
typedef struct lo_half {
    uint64_t match;
    uint64_t kept;
    uint32_t next;  /* the next row with this match, plus 1 */
    uint32_t first; /* for match number i, kept in half i: its first row, plus 1 */
} half;

typedef struct lo_pair {
    uint64_t cost;
    uint32_t rows[2];
} pair;

/* Where one side's border goes. */
typedef struct {
    uint8_t matched;
    uint8_t kept;
    bool remainder; /* match on what the light still needs */
} route;

typedef struct {
    lo_clusters *all;
    const lo_cluster *sides[2];
    route routes[2][LO_MAX_WIDTH];
    lo_border borders[LO_MAX_WIDTH];
    lo_cluster *shape;
    uint16_t small_keys[SMALL_KEYS]; /* their numbers, plus 1: quicker than the set */
} merger;

static size_t words_of(const lo_cluster *cluster) {
    return cluster->row_count * lo_row_words(cluster) + cluster->width;
}

lightsout_status lo_cluster_new(lo_clusters *all, const lo_cluster *shape, lo_cluster **cluster) {
    if ((uint64_t)shape->row_count * lo_row_words(shape) + all->words_held > MAX_WORDS_HELD) {
        return lo_attempt_give_up(all->attempt);
    }
    lo_cluster *made = lo_alloc(1, sizeof *made + words_of(shape) * sizeof(uint64_t));
    if (!made) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    *made = *shape;
    made->borders = (lo_border *)(made->rows + shape->row_count * lo_row_words(shape));
    made->words = words_of(shape);
    all->words_held += made->words;
    *cluster = made;
    return LIGHTSOUT_OK;
}

void lo_cluster_free(lo_clusters *all, lo_cluster *cluster) {
    all->words_held -= cluster ? cluster->words : 0;
    lo_free(cluster);
}

void lo_clusters_release(lo_clusters *all) {
    lo_keys_release(&all->matches);
    lo_keys_release(&all->results);
    lo_free(all->halves);
    lo_free(all->pairs);
    lo_free(all->rank);
}

/* A shared button has one count. A light with no wire left outside has to have what it needs. */
static void plan_routes(merger *self) {
    const lo_cluster *left = self->sides[0];
    const lo_cluster *right = self->sides[1];
    unsigned matched = 0;
    unsigned at[2] = {0, 0};
    while (at[0] < left->width || at[1] < right->width) {
        uint32_t first = at[0] < left->width ? left->borders[at[0]].vertex : UINT32_MAX;
        uint32_t second = at[1] < right->width ? right->borders[at[1]].vertex : UINT32_MAX;
        unsigned side = second < first;
        lo_border border = self->sides[side]->borders[at[side]];
        route path = {NOWHERE, NOWHERE, false};
        bool is_light = border.vertex >= self->all->wiring->buttons;
        if (first == second) {
            border.wires_outside +=
                right->borders[at[1]].wires_outside - self->all->degrees[border.vertex];
            path.matched = (uint8_t)(!is_light || border.wires_outside == 0 ? matched++ : NOWHERE);
        }
        if (border.wires_outside > 0) {
            path.kept = (uint8_t)self->shape->width;
            self->borders[self->shape->width++] = border;
        }
        self->routes[side][at[side]++] = path;
        if (first == second) {
            self->routes[1][at[1]++] =
                (route){path.matched, is_light ? path.kept : NOWHERE, is_light};
        }
    }
}

static const uint64_t *row_of(const lo_cluster *cluster, size_t row) {
    return cluster->rows + row * lo_row_words(cluster);
}

static half split_key(const merger *self, unsigned side, size_t row) {
    const lo_cluster *cluster = self->sides[side];
    const lo_packing *packing = &self->all->packing;
    const lo_wiring *wiring = self->all->wiring;
    uint64_t key = row_of(cluster, row)[LO_ROW_KEY];
    half split = {0};
    for (unsigned field = 0; field < cluster->width; field++) {
        route path = self->routes[side][field];
        uint64_t value = lo_packed_get(packing, key, field);
        if (path.kept != NOWHERE) {
            split.kept |= value << path.kept * packing->bits;
        }
        if (path.matched != NOWHERE) {
            if (path.remainder) {
                unsigned needed = wiring->needed[cluster->borders[field].vertex - wiring->buttons];
                value = needed + (needed < value ? packing->states : 0) - value;
            }
            split.match |= value << path.matched * packing->bits;
        }
    }
    return split;
}

static uint64_t rank_word(const merger *self, const pair *rows, size_t word) {
    uint64_t bits = 0;
    for (unsigned side = 0; side < 2; side++) {
        const lo_cluster *cluster = self->sides[side];
        if (word >= cluster->rank_first && word < cluster->rank_end) {
            bits |= row_of(cluster, rows->rows[side])[LO_ROW_RANK + word - cluster->rank_first];
        }
    }
    return bits;
}

/* Two solutions first differ at a pivot. Rows with one key complete in the same ways, so the one
 * that is ahead on cost, then on its own pivots, stays ahead. */
static bool is_better(const merger *self, const pair *left, const pair *right) {
    if (left->cost != right->cost) {
        return left->cost < right->cost;
    }
    for (size_t word = self->shape->rank_first; word < self->shape->rank_end; word++) {
        uint64_t first = rank_word(self, left, word);
        uint64_t second = rank_word(self, right, word);
        if (first != second) {
            return first < second;
        }
    }
    return false;
}

static lightsout_status keep_pair(merger *self, uint64_t key, const pair *found) {
    lo_clusters *all = self->all;
    size_t known = all->results.count;
    uint16_t *cached = key < SMALL_KEYS && known < UINT16_MAX ? &self->small_keys[key] : NULL;
    uint32_t number = cached && *cached ? *cached - 1U : lo_keys_add(&all->results, &key);
    if (number < known) {
        if (is_better(self, found, &all->pairs[number])) {
            all->pairs[number] = *found;
        }
        return LIGHTSOUT_OK;
    }
    pair *pairs = lo_grow(all->pairs, &all->pair_capacity, known + 1, sizeof *pairs);
    all->pairs = pairs ? pairs : all->pairs;
    if (number == LO_NO_KEY || !pairs) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    pairs[number] = *found;
    if (cached) {
        *cached = (uint16_t)(number + 1);
    }
    return known < all->max_rows ? LIGHTSOUT_OK : lo_attempt_give_up(all->attempt);
}

static lightsout_status index_right(merger *self) {
    lo_clusters *all = self->all;
    size_t rows = self->sides[1]->row_count;
    half *halves = lo_grow(all->halves, &all->half_capacity, rows, sizeof *halves);
    if (!halves) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    all->halves = halves;
    lo_keys_clear(&all->matches);
    for (uint32_t row = 0; row < rows; row++) {
        halves[row] = split_key(self, 1, row);
        uint32_t match = lo_keys_add(&all->matches, &halves[row].match);
        if (match == LO_NO_KEY) {
            return LIGHTSOUT_ERROR_MEMORY;
        }
        halves[row].next = halves[match].first;
        halves[match].first = row + 1;
        LO_TRY(lo_attempt_spend(all->attempt, 1));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status pair_rows(merger *self) {
    lo_clusters *all = self->all;
    lo_keys_clear(&all->results);
    for (uint32_t row = 0; row < self->sides[0]->row_count; row++) {
        half split = split_key(self, 0, row);
        uint64_t cost = row_of(self->sides[0], row)[LO_ROW_COST];
        uint32_t match = lo_keys_find(&all->matches, &split.match);
        uint32_t next = match == LO_NO_KEY ? 0 : all->halves[match].first;
        size_t tried = 1;
        for (; next; next = all->halves[next - 1].next, tried++) {
            pair found = {cost + row_of(self->sides[1], next - 1)[LO_ROW_COST], {row, next - 1}};
            if (found.cost <= all->ceiling) {
                uint64_t key = lo_packed_add(&all->packing, split.kept, all->halves[next - 1].kept);
                LO_TRY(keep_pair(self, key, &found));
            }
        }
        LO_TRY(lo_attempt_spend(all->attempt, tried));
    }
    return LIGHTSOUT_OK;
}

static void write_rows(const merger *self, lo_cluster *merged) {
    for (unsigned field = 0; field < merged->width; field++) {
        merged->borders[field] = self->borders[field];
    }
    for (size_t number = 0; number < merged->row_count; number++) {
        const pair *found = &self->all->pairs[number];
        uint64_t *row = merged->rows + number * lo_row_words(merged);
        row[LO_ROW_KEY] = *lo_key(&self->all->results, number);
        row[LO_ROW_COST] = found->cost;
        for (unsigned side = 0; side < 2; side++) {
            const lo_cluster *cluster = self->sides[side];
            const uint64_t *rank = row_of(cluster, found->rows[side]) + LO_ROW_RANK;
            size_t place = LO_ROW_RANK + cluster->rank_first - merged->rank_first;
            for (size_t i = 0, words = cluster->rank_end - cluster->rank_first; i < words; i++) {
                row[place + i] |= rank[i];
            }
        }
    }
}

static bool rows_agree(const lo_cluster *cluster, size_t place) {
    for (size_t row = 1; row < cluster->row_count; row++) {
        if (row_of(cluster, row)[place] != cluster->rows[place]) {
            return false;
        }
    }
    return true;
}

/* The solution uses one of the rows. They soon agree on old buttons, so ranks stay short. */
static void retire_agreed_words(lo_clusters *all, lo_cluster *cluster) {
    size_t stride = lo_row_words(cluster);
    size_t first = LO_ROW_RANK;
    size_t end = stride;
    for (; first < end && rows_agree(cluster, first); first++) {
        all->rank[cluster->rank_first + first - LO_ROW_RANK] |= cluster->rows[first];
    }
    for (; first < end && rows_agree(cluster, end - 1); end--) {
        all->rank[cluster->rank_first + end - 1 - LO_ROW_RANK] |= cluster->rows[end - 1];
    }
    uint64_t *to = cluster->rows;
    for (size_t row = 0; end - first + LO_ROW_RANK < stride && row < cluster->row_count; row++) {
        const uint64_t *from = cluster->rows + row * stride;
        *to++ = from[LO_ROW_KEY];
        *to++ = from[LO_ROW_COST];
        for (size_t place = first; place < end; place++) {
            *to++ = from[place];
        }
    }
    cluster->rank_end = first < end ? cluster->rank_first + end - LO_ROW_RANK : 0;
    cluster->rank_first = first < end ? cluster->rank_first + first - LO_ROW_RANK : 0;
}

lightsout_status lo_cluster_merge(lo_clusters *all, const lo_cluster *left, const lo_cluster *right,
                                  lo_cluster **merged) {
    const lo_cluster *first = left->rank_end ? left : right;
    const lo_cluster *second = right->rank_end ? right : left;
    lo_cluster shape = {.rank_first = lo_min(first->rank_first, second->rank_first),
                        .rank_end = lo_max(first->rank_end, second->rank_end)};
    merger self = {.all = all, .sides = {left, right}, .shape = &shape};
    plan_routes(&self);
    LO_TRY(index_right(&self));
    LO_TRY(pair_rows(&self));
    shape.row_count = all->results.count;
    LO_TRY(lo_attempt_spend(all->attempt, words_of(&shape) / 16));
    LO_TRY(lo_cluster_new(all, &shape, merged));
    write_rows(&self, *merged);
    retire_agreed_words(all, *merged);
    return LIGHTSOUT_OK;
}
