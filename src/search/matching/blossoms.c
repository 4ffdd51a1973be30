/* Edmonds's primal-dual method. Each vertex has a radius, and an edge is tight where the radii of
 * its ends add up to its length. From an unmatched root, a tree of tight edges alternates between
 * outer nodes, which grow, and inner ones, which shrink, until it meets another unmatched node. An
 * odd cycle becomes one node, a blossom, and is matched inside only when it is opened again.
 *
 * No radii ever overlap, so a perfect matching of tight edges is the lightest. Lengths are twice
 * the weights, so that two outer nodes meet at a whole number. */
#include "search/matching/blossoms.h"

#include "base/error.h"
#include "base/memory.h"

static const uint32_t NONE = UINT32_MAX;

typedef enum { OFF_TREE, OUTER, INNER } tree_side;

/* Two vertices: one within the node that holds this edge, and one beyond it. */
typedef struct {
    uint32_t within;
    uint32_t beyond;
} leaving_edge;

/* The vertices come first, and then the blossoms. */
typedef struct {
    uint32_t blossom;  /* the one that holds it, or NONE */
    leaving_edge link; /* to the next node around that blossom */
    leaving_edge mate; /* of a top node; `beyond` is NONE where it is unmatched */
    leaving_edge stem; /* of an inner node: towards the root */
    tree_side side;
    bool in_use;
    bool marked;
    int64_t rim; /* what a blossom adds to the radii within it */
} node;

typedef struct {
    uint32_t top;     /* the largest node that holds it */
    uint32_t nearest; /* the outer vertex of another top node with the least slack, or NONE */
    int64_t radius;
} point;

typedef struct {
    const int64_t *weights;
    uint32_t count;
    point *points;
    node *nodes;
    size_t work;
} matcher;

static leaving_edge reversed(leaving_edge edge) {
    return (leaving_edge){edge.beyond, edge.within};
}

static uint32_t top_of(const matcher *self, uint32_t vertex) {
    return self->points[vertex].top;
}

static tree_side side_of(const matcher *self, uint32_t vertex) {
    return self->nodes[top_of(self, vertex)].side;
}

static int64_t slack(const matcher *self, uint32_t outer, uint32_t vertex) {
    int64_t weight =
        outer == NONE ? LO_NO_EDGE : self->weights[(size_t)outer * self->count + vertex];
    return weight == LO_NO_EDGE
               ? LO_NO_EDGE
               : 2 * weight - self->points[outer].radius - self->points[vertex].radius;
}

/* Outer vertices all grow alike, so the nearest stays the nearest. */
static void consider(matcher *self, uint32_t outer, uint32_t vertex) {
    point *target = &self->points[vertex];
    if (top_of(self, outer) != target->top &&
        slack(self, outer, vertex) < slack(self, target->nearest, vertex)) {
        target->nearest = outer;
    }
}

static void make_outer(matcher *self, uint32_t top) {
    self->nodes[top].side = OUTER;
    for (uint32_t outer = 0; outer < self->count; outer++) {
        for (uint32_t vertex = 0; top_of(self, outer) == top && vertex < self->count; vertex++) {
            consider(self, outer, vertex);
            self->work++;
        }
    }
}

/* Puts a matched node on the tree, and gives its mate, which follows it. */
static uint32_t make_inner(matcher *self, leaving_edge stem) {
    node *inner = &self->nodes[top_of(self, stem.within)];
    inner->side = INNER;
    inner->stem = stem;
    return top_of(self, inner->mate.beyond);
}

static leaving_edge edge_up(const matcher *self, uint32_t top) {
    return self->nodes[top].side == OUTER ? self->nodes[top].mate : self->nodes[top].stem;
}

static uint32_t node_above(const matcher *self, uint32_t top) {
    uint32_t vertex = edge_up(self, top).beyond;
    return vertex == NONE ? NONE : top_of(self, vertex);
}

static void mark_to_root(matcher *self, uint32_t top, bool marked) {
    for (; top != NONE; top = node_above(self, top)) {
        self->nodes[top].marked = marked;
    }
}

static uint32_t common_ancestor(matcher *self, uint32_t left, uint32_t right) {
    mark_to_root(self, left, true);
    while (!self->nodes[right].marked) {
        right = node_above(self, right);
    }
    mark_to_root(self, left, false);
    return right;
}

/* Around a blossom whose nodes are top nodes: just before it closes, or once it is open. */
static uint32_t node_after(const matcher *self, uint32_t top) {
    return top_of(self, self->nodes[top].link.beyond);
}

static void join_cycle(matcher *self, leaving_edge link, uint32_t blossom) {
    uint32_t top = top_of(self, link.within);
    self->nodes[top].link = link;
    self->nodes[top].blossom = blossom;
}

/* The edge joins two outer nodes, and so closes an odd cycle. */
static void shrink(matcher *self, leaving_edge edge) {
    uint32_t left = top_of(self, edge.within);
    uint32_t right = top_of(self, edge.beyond);
    uint32_t base = common_ancestor(self, left, right);
    uint32_t blossom = self->count;
    while (self->nodes[blossom].in_use) {
        blossom++;
    }
    self->nodes[blossom] =
        (node){.blossom = NONE, .mate = self->nodes[base].mate, .side = OUTER, .in_use = true};
    join_cycle(self, reversed(edge), blossom);
    for (uint32_t top = left; top != base; top = node_above(self, top)) {
        join_cycle(self, edge_up(self, top), blossom);
    }
    for (uint32_t top = right; top != base; top = node_above(self, top)) {
        join_cycle(self, reversed(edge_up(self, top)), blossom);
    }
    for (uint32_t top = node_after(self, base); top != base; top = node_after(self, top)) {
        if (self->nodes[top].side == INNER) {
            make_outer(self, top);
        }
    }
    for (point *each = self->points; each < self->points + self->count; each++) {
        each->top = self->nodes[each->top].blossom == blossom ? blossom : each->top;
    }
    for (uint32_t vertex = 0; vertex < self->count; vertex++) {
        point *each = &self->points[vertex];
        if (each->nearest != NONE && top_of(self, each->nearest) == each->top) {
            each->nearest = NONE;
            for (uint32_t outer = 0; outer < self->count; outer++, self->work++) {
                if (side_of(self, outer) == OUTER) {
                    consider(self, outer, vertex);
                }
            }
        }
    }
}

/* Its nodes become top nodes. The base takes over its mate, and the others pair off around it. */
static uint32_t open_blossom(matcher *self, uint32_t blossom) {
    for (uint32_t vertex = 0; vertex < self->count; vertex++) {
        if (top_of(self, vertex) == blossom) {
            uint32_t top = vertex;
            while (self->nodes[top].blossom != blossom) {
                top = self->nodes[top].blossom;
            }
            self->points[vertex].top = top;
        }
    }
    self->nodes[blossom].in_use = false;
    uint32_t base = top_of(self, self->nodes[blossom].mate.within);
    leaving_edge mate = self->nodes[blossom].mate;
    uint32_t top = base;
    for (size_t place = 0; place == 0 || top != base; place++) {
        node *each = &self->nodes[top];
        each->blossom = NONE;
        each->side = OFF_TREE;
        each->mate = place % 2 ? each->link : mate;
        mate = reversed(each->link);
        top = node_after(self, top);
    }
    return base;
}

static uint32_t node_before(const matcher *self, uint32_t top) {
    uint32_t before = top;
    while (node_after(self, before) != top) {
        before = node_after(self, before);
    }
    return before;
}

/* The tree keeps the even way around, from the stem to the base. */
static void open_inner_blossom(matcher *self, uint32_t blossom) {
    leaving_edge stem = self->nodes[blossom].stem;
    uint32_t base = open_blossom(self, blossom);
    for (uint32_t inner = top_of(self, stem.within); inner != base;
         inner = top_of(self, stem.within)) {
        uint32_t outer = make_inner(self, stem);
        make_outer(self, outer);
        stem = node_after(self, inner) == outer ? reversed(self->nodes[outer].link)
                                                : self->nodes[node_before(self, outer)].link;
    }
    make_inner(self, stem);
}

/* The edge leads from an unmatched node to the tree. Every other edge to the root gets matched. */
static void augment(matcher *self, leaving_edge edge) {
    for (;;) {
        node *outer = &self->nodes[top_of(self, edge.beyond)];
        uint32_t above = outer->mate.beyond;
        self->nodes[top_of(self, edge.within)].mate = edge;
        outer->mate = reversed(edge);
        if (above == NONE) {
            return;
        }
        edge = self->nodes[top_of(self, above)].stem;
    }
}

static bool is_top_blossom(const matcher *self, uint32_t blossom) {
    return self->nodes[blossom].in_use && self->nodes[blossom].blossom == NONE;
}

static int64_t growth_of(tree_side side, int64_t step) {
    return side == OUTER ? step : side == INNER ? -step : 0;
}

/* How far the tree can grow before it meets this vertex, or this blossom has no rim left. */
static int64_t room_at(const matcher *self, uint32_t i) {
    if (i >= self->count) {
        return is_top_blossom(self, i) && self->nodes[i].side == INNER ? self->nodes[i].rim
                                                                       : LO_NO_EDGE;
    }
    if (side_of(self, i) == INNER || self->points[i].nearest == NONE) {
        return LO_NO_EDGE;
    }
    return slack(self, self->points[i].nearest, i) / (side_of(self, i) == OUTER ? 2 : 1);
}

/* Equal weights make many things happen at once. An unmatched node ends the tree, so it leads. */
static unsigned urgency(const matcher *self, uint32_t i) {
    if (i >= self->count) {
        return 0;
    }
    const node *top = &self->nodes[top_of(self, i)];
    return top->side == OUTER ? 1 : top->mate.beyond != NONE ? 2 : 3;
}

/* Grows as far as it can, and gives the vertex or blossom that stops it. */
static uint32_t grow(matcher *self) {
    int64_t step = LO_NO_EDGE;
    uint32_t first = NONE;
    for (uint32_t i = 0; i < 2 * self->count; i++) {
        int64_t room = room_at(self, i);
        if (room < step ||
            (room == step && first != NONE && urgency(self, i) > urgency(self, first))) {
            step = room;
            first = i;
        }
    }
    for (uint32_t i = 0; first != NONE && step > 0 && i < self->count; i++) {
        self->points[i].radius += growth_of(side_of(self, i), step);
        node *blossom = &self->nodes[self->count + i];
        blossom->rim += is_top_blossom(self, self->count + i) ? growth_of(blossom->side, step) : 0;
    }
    return first;
}

static lightsout_status match_root(matcher *self, uint32_t root, lo_attempt *attempt) {
    for (uint32_t i = 0; i < self->count; i++) {
        self->points[i].nearest = NONE;
        self->nodes[top_of(self, i)].side = OFF_TREE;
    }
    make_outer(self, root);
    for (;;) {
        LO_TRY(lo_attempt_spend(attempt, self->work / 8 + self->count));
        self->work = 0;
        uint32_t met = grow(self);
        if (met == NONE) {
            return lo_attempt_give_up(attempt);
        }
        if (met >= self->count) {
            open_inner_blossom(self, met);
            continue;
        }
        leaving_edge edge = {met, self->points[met].nearest};
        if (side_of(self, met) == OUTER) {
            shrink(self, edge);
        } else if (self->nodes[top_of(self, met)].mate.beyond != NONE) {
            make_outer(self, make_inner(self, edge));
        } else {
            augment(self, edge);
            return LIGHTSOUT_OK;
        }
    }
}

/* Each radius starts at half the length of the shortest edge, which keeps the trees small. */
static lightsout_status match_all(matcher *self, lo_attempt *attempt, uint32_t *partners) {
    for (uint32_t vertex = 0; vertex < self->count; vertex++) {
        int64_t least = LO_NO_EDGE;
        for (uint32_t other = 0; other < self->count; other++) {
            int64_t weight = self->weights[(size_t)vertex * self->count + other];
            least = other != vertex && weight < least ? weight : least;
        }
        self->points[vertex] = (point){.top = vertex, .radius = least};
        self->nodes[vertex] = (node){.blossom = NONE, .mate = {vertex, NONE}};
    }
    for (uint32_t vertex = 0; vertex < self->count; vertex++) {
        if (self->nodes[top_of(self, vertex)].mate.beyond == NONE) {
            LO_TRY(match_root(self, top_of(self, vertex), attempt));
        }
    }
    for (uint32_t vertex = 0; vertex < self->count; vertex++) {
        while (top_of(self, vertex) != vertex) {
            open_blossom(self, top_of(self, vertex));
        }
        partners[vertex] = self->nodes[vertex].mate.beyond;
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_lightest_matching(const int64_t *weights, uint32_t count, lo_attempt *attempt,
                                      uint32_t *partners) {
    matcher self = {.weights = weights,
                    .count = count,
                    .points = lo_alloc(count, sizeof *self.points),
                    .nodes = lo_alloc(count, 2 * sizeof *self.nodes)};
    lightsout_status status =
        self.points && self.nodes ? match_all(&self, attempt, partners) : LIGHTSOUT_ERROR_MEMORY;
    lo_free(self.points);
    lo_free(self.nodes);
    return status;
}
