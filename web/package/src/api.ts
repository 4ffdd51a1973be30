/** The part of lightsout.h that JavaScript calls. The build exports exactly the names listed here. */

export type Pointer = number;
export type Status = number;
type Flag = number;
type P = Pointer;

export const LAYERS = ["start", "target", "ignored", "holes", "locked"] as const;
export const GOALS = ["cheapest", "any", "nearest"] as const;
export const OUTCOMES = ["optimal", "feasible", "impossible", "unknown"] as const;
export const LISTS = ["counts", "order", "weights"] as const;
export const TOKENS = [
  "null",
  "false",
  "true",
  "number",
  "string",
  "key",
  "list",
  "object",
  "end",
] as const;
export const [ERROR_ARGUMENT, ERROR_INPUT] = [1, 2];
export const RULE_TRAIT = 3;
/** The index of all lights or buttons, and their trait where they differ. */
export const [EVERY, VARIES] = [-1, -2];

export interface Api {
  memory: WebAssembly.Memory;
  _initialize: () => void;
  malloc: (size: number) => P;
  free: (memory: P) => void;
  translate_callback: () => P;
  progress_callback: () => P;
  checkpoint_callback: () => P;
  decode_callback: () => P;
  write_callback: () => P;

  lightsout_error_new: () => P;
  lightsout_error_set_translator: (error: P, translate: P, user: P) => void;
  lightsout_error_set: (error: P, line: number, column: number, message: P) => void;
  lightsout_error_message: (error: P) => P;
  lightsout_error_remedy: (error: P, index: number, value: P) => P;
  lightsout_table: (table: P, row: number, field: P) => P;
  lightsout_error_line: (error: P) => number;
  lightsout_error_column: (error: P) => number;

  lightsout_puzzle_new_grid: (
    rows: number,
    cols: number,
    states: number,
    out: P,
    error: P,
  ) => Status;
  lightsout_puzzle_new_wired: (lights: number, states: number, out: P, error: P) => Status;
  lightsout_puzzle_free: (puzzle: P) => void;
  lightsout_puzzle_set: (
    puzzle: P,
    layer: number,
    first: number,
    n: number,
    from: P,
    e: P,
  ) => Status;
  lightsout_puzzle_set_same: (puzzle: P, same: Flag) => void;
  lightsout_puzzle_set_pattern: (puzzle: P, pattern: P, error: P) => Status;
  lightsout_puzzle_set_wrap: (puzzle: P, wrap: Flag, error: P) => Status;
  lightsout_puzzle_add_button: (puzzle: P, lights: P, count: number, error: P) => Status;
  lightsout_puzzle_set_layout: (puzzle: P, rows: number, cols: number, error: P) => Status;
  lightsout_puzzle_set_cost: (puzzle: P, button: number, cost: number, error: P) => Status;
  lightsout_puzzle_set_name: (puzzle: P, name: P, error: P) => Status;
  lightsout_puzzle_set_par: (puzzle: P, par: bigint) => void;
  lightsout_puzzle_write: (puzzle: P, form: P, write: P, user: P, error: P) => Status;
  lightsout_puzzle_set_trait: (puzzle: P, trait: number, at: number, to: bigint, e: P) => Status;
  lightsout_puzzle_set_label: (puzzle: P, kind: number, at: number, label: P, e: P) => Status;
  lightsout_puzzle_turn: (puzzle: P, button: number, count: bigint, error: P) => Status;
  lightsout_check_presses: (puzzle: P, list: number, from: P, n: number, wrong: P, e: P) => Status;
  lightsout_puzzle_is_grid: (puzzle: P) => Flag;
  lightsout_puzzle_rows: (puzzle: P) => number;
  lightsout_puzzle_lights: (puzzle: P) => number;
  lightsout_puzzle_buttons: (puzzle: P) => number;
  lightsout_puzzle_states: (puzzle: P) => number;
  lightsout_puzzle_same: (puzzle: P) => Flag;
  lightsout_puzzle_wrap: (puzzle: P) => Flag;
  lightsout_puzzle_pattern: (puzzle: P) => P;
  lightsout_puzzle_name: (puzzle: P) => P;
  lightsout_puzzle_par: (puzzle: P) => bigint;
  lightsout_puzzle_trait: (puzzle: P, trait: number, index: number) => bigint;
  lightsout_puzzle_label: (puzzle: P, kind: number, index: number) => P;
  lightsout_puzzle_cost: (puzzle: P, button: number) => number;
  lightsout_puzzle_get: (puzzle: P, layer: number, first: number, count: number, to: P) => number;
  lightsout_puzzle_reach: (puzzle: P, button: number, lights: P, capacity: number) => number;

  lightsout_solver_new: () => P;
  lightsout_solver_free: (solver: P) => void;
  lightsout_solver_set_goal: (solver: P, goal: number) => void;
  lightsout_solver_set_any_fewest: (solver: P, any: Flag) => void;
  lightsout_solver_set_time_limit: (solver: P, seconds: number) => void;
  lightsout_solver_set_progress: (solver: P, progress: P, user: P) => void;
  lightsout_solver_set_checkpoint: (solver: P, seconds: number, save: P, user: P) => void;
  lightsout_solver_resume: (solver: P, puzzle: P, data: P, size: number, redone: P, e: P) => Status;
  lightsout_solve: (solver: P, puzzle: P, out: P, error: P) => Status;
  lightsout_result_write_json: (
    result: P,
    puzzle: P,
    goal: number,
    withList: Flag,
    more: P,
    write: P,
    user: P,
    error: P,
  ) => Status;
  lightsout_result_free: (result: P) => void;
  lightsout_result_outcome: (result: P) => 0 | 1 | 2 | 3;
  lightsout_result_presses: (result: P) => bigint;
  lightsout_result_cost: (result: P) => bigint;
  lightsout_result_lower_bound: (result: P) => bigint;
  lightsout_result_wrong: (result: P) => number;
  lightsout_result_list: (result: P, list: number, first: number, count: number, to: P) => number;
  lightsout_result_modulus: (result: P) => bigint;

  lightsout_reader_new: () => P;
  lightsout_reader_free: (reader: P) => void;
  lightsout_reader_set: (reader: P, name: P, value: P, error: P) => Status;
  lightsout_reader_open: (reader: P, data: P, size: number, error: P) => Status;
  lightsout_reader_next: (reader: P, out: P, error: P) => Status;
  lightsout_reader_format: (reader: P) => P;
  lightsout_reader_note: (reader: P) => P;
  lightsout_reader_screenshot: (
    reader: P,
    corners: P,
    cornersSize: number,
    sureness: P,
    surenessSize: number,
  ) => number;
  lightsout_reader_text: (reader: P, size: P) => P;
  lightsout_reader_set_decoder: (reader: P, decode: P, user: P) => void;
  lightsout_put_value: (
    sink: P,
    token: number,
    text: P,
    size: number,
    number: number,
    line: number,
  ) => Status;
  lightsout_put_pixels: (
    sink: P,
    width: number,
    height: number,
    first: number,
    step: number,
    count: number,
    rgba: P,
  ) => Status;
  lightsout_reader_lamps: (
    reader: P,
    data: P,
    size: number,
    out: P,
    presses: P,
    error: P,
  ) => Status;
  lightsout_preset_goal: (name: P) => number;

  lightsout_lamps_new: (cols: number, out: P, error: P) => Status;
  lightsout_lamps_free: (lamps: P) => void;
  lightsout_lamps_add_row: (lamps: P, lit: P, error: P) => Status;
  lightsout_lamps_rows: (lamps: P) => number;
  lightsout_lamps_cols: (lamps: P) => number;
  lightsout_lamps_solve: (lamps: P, presses: bigint, litRows: P, flips: P, error: P) => Status;

  lightsout_explain: (solver: P, puzzle: P, translate: P, user: P, out: P, error: P) => Status;
  lightsout_explain_lamps: (
    lamps: P,
    presses: bigint,
    translate: P,
    user: P,
    out: P,
    e: P,
  ) => Status;
  lightsout_explanation_free: (explanation: P) => void;
  lightsout_explanation_step: (explanation: P, index: number) => P;
  lightsout_step_kind: (step: P) => P;
  lightsout_step_title: (step: P) => P;
  lightsout_step_text: (step: P) => P;
  lightsout_step_drawing: (step: P, index: number) => P;
  lightsout_drawing_role: (drawing: P) => P;
  lightsout_drawing_caption: (drawing: P) => P;
  lightsout_drawing_rows: (drawing: P) => number;
  lightsout_drawing_cols: (drawing: P) => number;
  lightsout_drawing_layer: (drawing: P, layer: number) => P;

  lightsout_generator_new: (
    puzzle: P,
    par: bigint,
    seed: bigint,
    symmetry: P,
    out: P,
    e: P,
  ) => Status;
  lightsout_generator_free: (generator: P) => void;
  lightsout_generator_next: (generator: P, solver: P, out: P, error: P) => Status;
}
