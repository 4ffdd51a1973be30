#include "cli/solve/files.h"

#include "cli/solve/screenshot.h"
#include "io/drawing/scene.h"
#include "io/file.h"
#include "io/system/system.h"

typedef enum { TEXT, JSON, PBM, PNG, SVG, UNKNOWN_FORM } file_form;

static file_form form_of(const char *path) {
    static const char *const extensions[] = {".txt", ".json", ".pbm", ".png", ".svg"};
    unsigned form = 0;
    while (form < UNKNOWN_FORM && !io_has_extension(path, extensions[form])) {
        form++;
    }
    return (file_form)form;
}

/* Why that form cannot hold the answer, or NULL. */
static const char *obstacle(file_form form, const lightsout_puzzle *puzzle, bool witness) {
    if (form == JSON) {
        return NULL;
    }
    if (!witness && io_has_rule(puzzle)) {
        return _("a map cannot hold the order of the presses; use .json");
    }
    if (witness && io_has_mixed_states(puzzle) && form != TEXT) {
        return _("with mixed states a witness needs its modulus, which a picture cannot hold; "
                 "use .txt or .json");
    }
    if (form != PNG && form != SVG) {
        return NULL;
    }
    io_map map = io_map_for(puzzle, witness);
    io_scene scene = io_scene_of(&map, false);
    if (scene.giant) {
        return !witness && scene.numbered_marks && io_has_wide_counts(puzzle)
                   ? _("at this size a picture has one pixel a button, which cannot hold these "
                       "counts; use .txt or .json")
                   : NULL;
    }
    return form == PNG && !io_scene_is_plain(&scene)
               ? _("a PNG draws flat boards of squares only; use .svg")
               : NULL;
}

static bool check_file(const char *path, const lightsout_puzzle *puzzle, bool witness,
                       lightsout_error *error) {
    if (form_of(path) == UNKNOWN_FORM) {
        cli_fail(_("%s: the name must end in .txt, .json, .pbm, .png or .svg"), path);
        return false;
    }
    const char *why = obstacle(form_of(path), puzzle, witness);
    if (why) {
        cli_fail("%s: %s", path, why);
        return false;
    }
    if (form_of(path) == PBM && lightsout_puzzle_states(puzzle) != 2) {
        cli_fail(_("%s: PBM holds two states only; use .txt, .json, .png or .svg"), path);
        return false;
    }
    /* Opening a pipe and closing it again would send its reader away. */
    if (io_os_kind(path) == IO_PIPE) {
        return true;
    }
    io_output trial;
    if (io_output_open(&trial, path, error) != LIGHTSOUT_OK) {
        cli_fail_with(path, error);
        return false;
    }
    io_output_discard(&trial);
    return true;
}

bool cli_check_result_files(const cli_args *args, const lightsout_puzzle *puzzle) {
    const char *output = cli_value(args, "output");
    const char *witness = cli_value(args, "witness");
    return (!output || check_file(output, puzzle, false, args->error)) &&
           (!witness || check_file(witness, puzzle, true, args->error));
}

static lightsout_status write_form(FILE *stream, file_form form, const cli_summary *summary,
                                   const io_map *map, lightsout_error *error) {
    io_scene scene = io_scene_of(map, form == SVG);
    switch (form) {
    case JSON:
        cli_write_json(stream, summary, true, NULL);
        return LIGHTSOUT_OK;
    case PNG:
        return io_write_png(stream, &scene, error);
    case SVG:
        io_write_svg(stream, &scene);
        return LIGHTSOUT_OK;
    case PBM:
        io_map_write_pbm(stream, map);
        return LIGHTSOUT_OK;
    default:
        io_map_write_text(stream, map);
        return LIGHTSOUT_OK;
    }
}

static bool write_file(const cli_args *args, const char *path, const cli_summary *summary,
                       const io_map *map) {
    lightsout_error *error = args->error;
    io_screenshot screenshot;
    io_output output;
    lightsout_status status = io_output_open(&output, path, error);
    if (status == LIGHTSOUT_OK && form_of(path) == PNG &&
        cli_load_screenshot(args, map, &screenshot)) {
        status = io_write_overlay(output.stream, &screenshot, map, error);
        io_contents_release(&screenshot.file);
    } else if (status == LIGHTSOUT_OK) {
        status = write_form(output.stream, form_of(path), summary, map, error);
    }
    if (status == LIGHTSOUT_OK) {
        status = io_output_commit(&output, false, error);
    }
    io_output_discard(&output);
    if (status != LIGHTSOUT_OK) {
        cli_fail_with(path, error);
    }
    return status == LIGHTSOUT_OK;
}

bool cli_write_result_files(const cli_args *args, const cli_summary *summary, const io_map *map) {
    const char *output = cli_value(args, "output");
    const char *witness = map->witness ? cli_value(args, "witness") : NULL;
    if (witness && io_is_proof_by_search(map->result)) {
        cli_fail(_("%s: not written, because this proof is a search and has no witness"), witness);
        witness = NULL;
    }
    /* Without a solution there is no press map, but there is still a JSON result. */
    if (output && summary->outcome > LIGHTSOUT_FEASIBLE && form_of(output) != JSON) {
        output = NULL;
    }
    return (!output || write_file(args, output, summary, map)) &&
           (!witness || write_file(args, witness, summary, map));
}
