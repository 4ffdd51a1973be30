#include "format/reader/inputs/packs.h"

#include "format/json/puzzle.h"
#include "format/reader/inputs/levels.h"
#include "format/reader/options/apply.h"
#include "format/syntax/source.h"
#include "format/syntax/xml.h"

typedef lightsout_status scan_fn(lo_text text, lo_tree *tree, lightsout_error *error);

bool lo_holds_source(const lightsout_reader *reader) {
    return lo_is_source(reader->whole);
}

bool lo_holds_xml(const lightsout_reader *reader) {
    return lo_is_xml(reader->whole);
}

/* Lists the levels of the reader's tree. A failure leaves none. */
static lightsout_status find_levels(lightsout_reader *reader, lightsout_error *error) {
    const lo_options *options = &reader->options;
    lo_board_rules rules = lo_start_rules(options);
    lo_pack_request request = {
        options->texts[LO_KEY], options->texts[LO_PAR_KEY], rules.rows, rules.cols, rules.states,
        options->each};
    lightsout_status status = lo_find_levels(&reader->pack, &request, error);
    if (status == LIGHTSOUT_OK && reader->pack.count > 1 && !options->each) {
        lo_describe(error, 0, 0, "the input holds %zu levels", reader->pack.count);
        status = lo_remedy(LIGHTSOUT_ERROR_INPUT, error, "each", "1");
    }
    reader->pack.count = status == LIGHTSOUT_OK ? reader->pack.count : 0;
    return status;
}

static lightsout_status scan_levels(lightsout_reader *reader, scan_fn *scan, lo_text text,
                                    lightsout_error *error) {
    lo_pack_release(&reader->pack);
    LO_TRY(scan(text, &reader->pack.tree, error));
    return find_levels(reader, error);
}

static lightsout_status next_scanned(lightsout_reader *reader, scan_fn *scan,
                                     lightsout_puzzle **puzzle, lightsout_error *error) {
    LO_TRY(reader->count == 0 ? scan_levels(reader, scan, reader->whole, error) : LIGHTSOUT_OK);
    return lo_next_level(reader, puzzle, error);
}

lightsout_status lo_next_source(lightsout_reader *reader, lightsout_puzzle **puzzle,
                                lightsout_error *error) {
    return next_scanned(reader, lo_scan_source, puzzle, error);
}

lightsout_status lo_next_xml(lightsout_reader *reader, lightsout_puzzle **puzzle,
                             lightsout_error *error) {
    return next_scanned(reader, lo_scan_xml, puzzle, error);
}

/* What is not JSON may be a literal of Python or JavaScript. But our own JSON is strict, and its
 * fault stands, as it does where the text has no levels either way. */
static lightsout_status read_leniently(lightsout_reader *reader, lo_document *document,
                                       lightsout_puzzle **puzzle) {
    lo_pack *pack = &reader->pack;
    lightsout_status status = scan_levels(reader, lo_scan_source, document->text, NULL);
    if (status == LIGHTSOUT_ERROR_MEMORY) {
        return lo_out_of_memory(document->error);
    }
    lo_node root = lo_node_first(lo_tree_root(&pack->tree));
    lo_node first = lo_node_is(root, LIGHTSOUT_TOKEN_LIST) ? lo_node_first(root) : root;
    bool is_ours = lo_node_member(first, "start") || lo_node_member(first, "buttons");
    if (is_ours || (!pack->key && status != LIGHTSOUT_OK)) {
        lo_pack_release(pack);
        return LIGHTSOUT_ERROR_INPUT;
    }
    LO_TRY(status == LIGHTSOUT_OK
               ? status
               : scan_levels(reader, lo_scan_source, document->text, document->error));
    return lo_next_level(reader, puzzle, document->error);
}

static bool is_result(lo_node root) {
    return lo_node_text(lo_node_member(root, "status")) && !lo_node_member(root, "start") &&
           (lo_node_member(root, "format") || lo_is_own_json(root));
}

static lightsout_status read_json(lightsout_reader *reader, lo_document *document,
                                  lightsout_puzzle **puzzle) {
    document->any_value = true;
    lightsout_status status = lo_decode_json(&reader->decoder, document);
    if (status == LIGHTSOUT_ERROR_INPUT && reader->decoder.decode && !document->has_more) {
        return read_leniently(reader, document, puzzle);
    }
    LO_TRY(status);
    lo_node root = lo_tree_root(&document->tree);
    if (is_result(root)) {
        return LO_FAIL_AT(document->error, 0, 0,
                          "this is a result, not a puzzle; give the puzzle that it answers, or "
                          "verify it against that");
    }
    if (lo_is_own_document(root) && !reader->options.texts[LO_KEY]) {
        return lo_read_own_json(reader, document, puzzle);
    }
    lo_pack_release(&reader->pack);
    reader->pack.tree = document->tree;
    document->tree = (lo_tree){0};
    LO_TRY(find_levels(reader, document->error));
    return lo_next_level(reader, puzzle, document->error);
}

/* One value of the text is in memory at a time. Each is a puzzle, or holds some. */
lightsout_status lo_next_json(lightsout_reader *reader, lightsout_puzzle **puzzle,
                              lightsout_error *error) {
    if (reader->pack.next < reader->pack.count) {
        return lo_next_level(reader, puzzle, error);
    }
    lo_document document;
    reader->ended = reader->ended || !reader->decoder.decode;
    return lo_take_document(&reader->rest, reader->options.each, reader->count == 0, &document,
                            error)
               ? lo_close_document(&document, read_json(reader, &document, puzzle))
               : LIGHTSOUT_OK;
}
