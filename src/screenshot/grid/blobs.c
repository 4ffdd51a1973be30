/* Connected-component labelling, several times over. No one setting suits every picture: flat
 * zones find faint tiles, and brightness thresholds find blurred tiles and glyphs. */
#include "screenshot/grid/blobs.h"

#include "base/memory.h"

#include <stdlib.h>

enum { MOST_COLLECTED = 30000, MOST_KEPT = 4000, BUCKET = 8, SMALL = 12 };
enum { CORNER_CONTRAST = 20, CORNER_REACH = 6 };

typedef struct {
    int parent;
    int area;
    uint16_t left, top, right, bottom; /* the last two are past the end */
} pixel_group;

typedef struct {
    const lo_image *image;
    lo_blobs *blobs;
    uint8_t *from_left; /* how far each pixel is from that neighbour */
    uint8_t *from_above;
    uint8_t *tone;
    int *labels; /* of the row above */
    pixel_group *groups;
    int *buckets;
} labelling;

static int root_of(pixel_group *groups, int group) {
    while (groups[group].parent != group) {
        group = groups[group].parent = groups[groups[group].parent].parent;
    }
    return group;
}

static void unite(pixel_group *groups, int one, int other) {
    one = root_of(groups, one);
    other = root_of(groups, other);
    if (one != other) {
        pixel_group *kept = &groups[lo_smaller(one, other)];
        pixel_group *lost = &groups[lo_larger(one, other)];
        lost->parent = kept->parent;
        kept->area += lost->area;
        kept->left = (uint16_t)lo_smaller(kept->left, lost->left);
        kept->right = (uint16_t)lo_larger(kept->right, lost->right);
        kept->bottom = (uint16_t)lo_larger(kept->bottom, lost->bottom);
    }
}

static bool is_close(lo_xy a, lo_xy b, float reach) {
    return lo_magnitude(a.x - b.x) <= reach && lo_magnitude(a.y - b.y) <= reach;
}

/* A blob that an earlier pass found is only counted. */
static void collect(labelling *work, const pixel_group *group, bool corner) {
    int width = group->right - group->left;
    int height = group->bottom - group->top;
    int least = lo_smaller(width, height);
    int most = lo_larger(width, height);
    if (least < 2 || most > 5 * least || group->area * 8 < width * height ||
        (corner && most > SMALL) || 2 * width > work->image->width + 2 ||
        2 * height > work->image->height + 2) {
        return;
    }
    lo_blob blob = {
        {(float)(group->left + group->right) / 2, (float)(group->top + group->bottom) / 2},
        {(float)width, (float)height},
        .solid = group->area * 5 > width * height * 3,
        .corner = corner,
        .seen = corner ? 2 : 1};
    int *bucket = &work->buckets[(int)blob.centre.y / BUCKET * (work->image->width / BUCKET + 1) +
                                 (int)blob.centre.x / BUCKET];
    float reach = 1 + (float)least / 16;
    for (int at = corner ? 0 : *bucket; at; at = work->blobs->items[at - 1].next) {
        lo_blob *known = &work->blobs->items[at - 1];
        if (!known->corner && is_close(known->centre, blob.centre, reach) &&
            is_close(known->size, blob.size, reach)) {
            known->seen++;
            known->solid |= blob.solid;
            return;
        }
    }
    if (work->blobs->count < MOST_COLLECTED) {
        blob.next = *bucket;
        work->blobs->items[work->blobs->count++] = blob;
        *bucket = (int)work->blobs->count;
    }
}

/* Joins neighbours that are at most `tolerance` apart, a run of pixels at a time. */
static void label(labelling *work, int tolerance, bool corners) {
    int width = work->image->width;
    int count = 0;
    for (int y = 0; y < work->image->height; y++) {
        const uint8_t *from_left = work->from_left + (ptrdiff_t)y * width;
        const uint8_t *from_above = work->from_above + (ptrdiff_t)y * width;
        for (int x = 0, end = 1; x < width; count++, end++) {
            while (end < width && from_left[end] <= tolerance) {
                end++;
            }
            work->groups[count] = (pixel_group){count,       end - x,       (uint16_t)x,
                                                (uint16_t)y, (uint16_t)end, (uint16_t)(y + 1)};
            for (int joined = -1; x < end; x++) {
                if (work->labels[x] != joined && from_above[x] <= tolerance && y > 0) {
                    joined = work->labels[x];
                    unite(work->groups, joined, count);
                }
                work->labels[x] = count;
            }
        }
    }
    for (int i = 0; i < count; i++) {
        if (work->groups[i].parent == i && work->groups[i].area >= 4) {
            collect(work, &work->groups[i], corners);
        }
    }
}

static void label_by_tone(labelling *work, int threshold, bool corners) {
    size_t width = (size_t)work->image->width;
    size_t pixels = width * (size_t)work->image->height;
    const uint8_t *restrict tone = work->tone;
    uint8_t *restrict from_left = work->from_left;
    uint8_t *restrict from_above = work->from_above;
    for (size_t i = 1; i < pixels; i++) {
        from_left[i] = (tone[i] > threshold) != (tone[i - 1] > threshold);
    }
    for (size_t i = width; i < pixels; i++) {
        from_above[i] = (tone[i] > threshold) != (tone[i - width] > threshold);
    }
    label(work, 0, corners);
}

/* The mixed second derivative, which is 0 along a level or upright edge. Each quarter must be
 * plain, which leaves out text. `at` is the pixel below and right of the point. */
static bool is_corner(const lo_colour *at, ptrdiff_t width) {
    const lo_colour *quarters[] = {at - 2 * width - 2, at - 2 * width + 1, at + width - 2,
                                   at + width + 1};
    int twist = 0;
    for (int c = 0; c < 3; c++) {
        twist = lo_larger(twist, lo_apart(quarters[0]->rgb[c] + quarters[3]->rgb[c],
                                          quarters[1]->rgb[c] + quarters[2]->rgb[c]));
    }
    for (int i = 0; i < 4 && twist >= CORNER_CONTRAST; i++) {
        ptrdiff_t across = i % 2 ? CORNER_REACH - 2 : 2 - CORNER_REACH;
        ptrdiff_t down = (i / 2 ? CORNER_REACH - 2 : 2 - CORNER_REACH) * width;
        if (3 * lo_larger(lo_contrast(*quarters[i], quarters[i][across]),
                          lo_contrast(*quarters[i], quarters[i][down])) >
            twist) {
            return false;
        }
    }
    return twist >= CORNER_CONTRAST;
}

static void run_passes(labelling *work) {
    const lo_colour *pixels = work->image->pixels;
    int width = work->image->width;
    int height = work->image->height;
    for (int y = CORNER_REACH; y < height - CORNER_REACH; y++) {
        for (int x = CORNER_REACH; x < width - CORNER_REACH; x++) {
            work->tone[y * width + x] = is_corner(&pixels[y * width + x], width);
        }
    }
    label_by_tone(work, 0, true);
    for (int i = 0; i < width * height; i++) {
        work->tone[i] = (uint8_t)lo_luma(pixels[i]);
        work->from_left[i] = (uint8_t)lo_contrast(pixels[i], pixels[i - (i > 0)]);
        work->from_above[i] = (uint8_t)lo_contrast(pixels[i], pixels[i < width ? i : i - width]);
    }
    for (int tolerance = 40; tolerance > 0; tolerance = tolerance * 4 / 9) {
        label(work, tolerance, false);
    }
    for (int threshold = 28; threshold < 255; threshold += 34) {
        label_by_tone(work, threshold, false);
    }
}

/* A total order, so that every qsort gives the same result. */
static int wider_first(const void *one, const void *other) {
    const lo_blob *a = one;
    const lo_blob *b = other;
    if (a->corner != b->corner) {
        return a->corner ? -1 : 1;
    }
    return a->size.x == b->size.x ? a->next - b->next : a->size.x > b->size.x ? -1 : 1;
}

/* A small blob that only one pass found is noise. */
static void keep_the_best(lo_blobs *blobs) {
    size_t kept = 0;
    for (size_t i = 0; i < blobs->count; i++) {
        lo_blob blob = blobs->items[i];
        if (blob.corner) {
            blob.centre = (lo_xy){blob.centre.x - 0.5F, blob.centre.y - 0.5F};
            blob.size = (lo_xy){CORNER_REACH, CORNER_REACH};
        }
        if (blob.corner ? kept < MOST_KEPT / 4
                        : blob.seen > 1 || blob.size.x + blob.size.y > 2 * SMALL) {
            blob.next = (int)kept;
            blobs->items[kept++] = blob;
        }
    }
    qsort(blobs->items, kept, sizeof *blobs->items, wider_first);
    blobs->count = lo_min(kept, MOST_KEPT);
}

bool lo_find_blobs(const lo_image *image, lo_blobs *blobs) {
    size_t width = (size_t)image->width;
    size_t height = (size_t)image->height;
    size_t pixels = width * height;
    *blobs = (lo_blobs){lo_alloc(MOST_COLLECTED, sizeof *blobs->items), 0};
    uint8_t *planes = lo_alloc(pixels, 3);
    labelling work = {image, blobs, .labels = lo_alloc(width, sizeof(int)),
                      .groups = lo_alloc(pixels, sizeof(pixel_group)),
                      .buckets =
                          lo_alloc((width / BUCKET + 1) * (height / BUCKET + 1), sizeof(int))};
    bool ready = blobs->items && planes && work.labels && work.groups && work.buckets;
    if (ready) {
        work.from_left = planes;
        work.from_above = planes + pixels;
        work.tone = planes + 2 * pixels;
        run_passes(&work);
        keep_the_best(blobs);
    }
    lo_free(planes);
    lo_free(work.labels);
    lo_free(work.groups);
    lo_free(work.buckets);
    return ready;
}
