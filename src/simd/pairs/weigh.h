/* The weigh kernel of pairs.h, for each instruction set's file to include after that header. */

typedef uint64_t words __attribute__((vector_size(LO_WEIGH_WORDS * sizeof(uint64_t)), aligned(8)));

static uint64_t weigh(const lo_affine *map, uint64_t choice, const uint64_t *planes,
                      unsigned plane_count) {
    const uint64_t *rows[64 / LO_DIGIT_BITS];
    for (size_t digit = 0; digit < map->digits; digit++, choice /= LO_DIGIT_VALUES) {
        rows[digit] = map->rows + (digit * LO_DIGIT_VALUES + choice % LO_DIGIT_VALUES) * map->width;
    }
    uint64_t cost = 0;
    for (size_t at = 0; at < map->width; at += LO_WEIGH_WORDS) {
        words sum = {0};
        for (size_t digit = 0; digit < map->digits; digit++) {
            sum ^= *(const words *)(rows[digit] + at);
        }
        for (size_t i = 0; plane_count == 0 && i < LO_WEIGH_WORDS; i++) {
            cost += (uint64_t)__builtin_popcountll(sum[i]);
        }
        for (unsigned plane = 0; plane < plane_count; plane++) {
            words held = sum & *(const words *)(planes + plane * map->width + at);
            for (size_t i = 0; i < LO_WEIGH_WORDS; i++) {
                cost += (uint64_t)__builtin_popcountll(held[i]) << plane;
            }
        }
    }
    return cost;
}
