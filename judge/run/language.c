#include "judge/run/language.h"

#include "io/file.h"
#include "io/system/system.h"

#include <string.h>

enum { RUNTIME_MEGABYTES = 64 };

/* Each driver reads the JSON line, calls the function and prints its result. As on the sites, what
 * the function itself prints is no part of the answer, and the usual names need no import. */

static const char cpp_prelude[] = "#include <bits/stdc++.h>\n"
                                  "#include <unistd.h>\n"
                                  "using namespace std;\n"
                                  "#define main unused_main\n";

static const char cpp_driver[] =
    "#undef main\n"
    "class Solution;\n"
    "template <class S, class M>\n"
    "auto lightsout_call(M &m, int) -> decltype(S().@function(m)) {\n"
    "    return (new S())->@function(m);\n"
    "}\n"
    "template <class S, class M> auto lightsout_call(M &m, long) { return @function(m); }\n"
    "int main() {\n"
    "    std::vector<std::vector<int>> matrix;\n"
    "    for (int c = getchar(), depth = 0; c != EOF; c = getchar()) {\n"
    "        depth += (c == '[') - (c == ']');\n"
    "        if (c == '[' && depth == 2) matrix.emplace_back();\n"
    "        if (c >= '0' && c <= '9') matrix.back().push_back(c - '0');\n"
    "    }\n"
    "    int answers = dup(1);\n"
    "    dup2(2, 1);\n"
    "    auto line = std::to_string((long long)lightsout_call<Solution>(matrix, 0)) + '\\n';\n"
    "    return write(answers, line.data(), line.size()) < 0;\n"
    "}\n";

static const char java_driver[] =
    "public class LightsoutDriver {\n"
    "    public static void main(String[] arguments) throws Throwable {\n"
    "        String line = new String(System.in.readAllBytes()).replace(\" \", \"\").trim();\n"
    "        String[] rows = line.substring(2, line.length() - 1).split(\"\\\\[\");\n"
    "        int[][] matrix = new int[rows.length][];\n"
    "        for (int r = 0; r < rows.length; r++) {\n"
    "            matrix[r] = new int[rows[r].length() / 2];\n"
    "            for (int c = 0; c < matrix[r].length; c++)\n"
    "                matrix[r][c] = rows[r].charAt(2 * c) - '0';\n"
    "        }\n"
    "        java.io.PrintStream answers = System.out;\n"
    "        System.setOut(System.err);\n"
    "        answers.println(new Solution().@function(matrix));\n"
    "    }\n"
    "}\n";

static const char python_driver[] =
    "import json, os, sys\n"
    "names = {'__name__': 'solution', '__file__': sys.argv[1]}\n"
    "matrix = json.load(sys.stdin)\n"
    "answers, sys.stdout = sys.stdout, sys.stderr\n"
    "modules = ('typing string re datetime collections heapq bisect copy math random statistics '\n"
    "           'itertools functools operator io sys json builtins').split()\n"
    "for module in modules:\n"
    "    exec(f'from {module} import *', names)\n"
    "exec('import ' + ', '.join(modules), names)\n"
    "sys.path[0] = os.path.dirname(sys.argv[1])\n"
    "with open(sys.argv[1], 'rb') as source:\n"
    "    exec(compile(source.read(), sys.argv[1], 'exec'), names)\n"
    "function = names.get('@function') or names['Solution']().@function\n"
    "print(function(matrix), file=answers)\n";

static const char python_check[] = "import sys; sys.tracebacklimit = 0; "
                                   "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

#define JAVAC "javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-encoding", "UTF-8"

static const judge_language languages[JUDGE_LANGUAGES] = {
    {.id = JUDGE_C,
     .name = "C",
     .package = "gcc",
     .extensions = {".c"},
     .compile = {"gcc", "-O2", "-w", "@stack", "-DONLINE_JUDGE", "-o", "@program", "@source",
                 "-lm"},
     .run = {"@program"}},
    {.id = JUDGE_CPP,
     .name = "C++",
     .package = "g++",
     .standards = {{"-std=gnu++20", "C++20"}, {"-std=gnu++17", "C++17"}, {"-std=gnu++14", "C++14"}},
     .extensions = {".cpp", ".cc", ".cxx", ".c++"},
     .compile = {"g++", "-O2", "-w", "@stack", "@standard", "-DONLINE_JUDGE", "-o", "@program",
                 "@source"},
     .run = {"@program"},
     .driver = {{"lightsout_prelude.h", cpp_prelude}, {"lightsout_driver.cpp", cpp_driver}},
     .compile_bare = {"g++", "-O2", "-w", "@stack", "@standard", "-DONLINE_JUDGE", "-o", "@program",
                      "-include", "lightsout_prelude.h", "-include", "@source",
                      "lightsout_driver.cpp"}},
    {.id = JUDGE_JAVA,
     .name = "Java",
     .package = "default-jdk",
     .extensions = {".java"},
     .runners = {"java", "kotlin"},
     .compile = {JAVAC, "@source"},
     .run = {"java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss64m", "@heap",
             "-DONLINE_JUDGE=true", "-cp", ".", "@class"},
     .time_factor = 2,
     .extra_seconds = 1,
     .memory_factor = 2,
     .extra_megabytes = 16,
     .driver = {{"LightsoutDriver.java", java_driver}},
     .compile_bare = {JAVAC, "@source", "LightsoutDriver.java"}},
    {.id = JUDGE_PYTHON,
     .name = "Python",
     .package = "python3",
     .extensions = {".py"},
     .runners = {"py"},
     .compile = {"@python", "-c", python_check, "@source"},
     .run = {"@python", "-B", "@source"},
     .time_factor = 3,
     .extra_seconds = 2,
     .memory_factor = 2,
     .extra_megabytes = 32,
     .driver = {{"lightsout_driver.py", python_driver}},
     .run_bare = {"@python", "-B", "lightsout_driver.py", "@source"}},
    {.id = JUDGE_JAVASCRIPT,
     .name = "JavaScript",
     .package = "nodejs",
     .extensions = {".js", ".cjs", ".mjs"},
     .runners = {"node"},
     .compile = {"node", "--check", "@source"},
     .run = {"node", "--stack-size=65500", "@source"},
     .time_factor = 3,
     .extra_seconds = 2,
     .memory_factor = 2},
    {.id = JUDGE_RUST,
     .name = "Rust",
     .package = "rustc",
     .extensions = {".rs"},
     .compile = {"rustc", "-O", "-Awarnings", "--edition=2021", "--crate-name=main", "-o",
                 "@program", "@source"},
     .run = {"@program"}},
    {.id = JUDGE_GO,
     .name = "Go",
     .package = "golang-go",
     .extensions = {".go"},
     .compile = {"go", "build", "-o", "@program", "@source"},
     .run = {"@program"},
     .extra_seconds = 2,
     .extra_megabytes = 512},
};

const judge_language *judge_language_of_file(const char *path) {
    for (size_t i = 0; i < JUDGE_LANGUAGES; i++) {
        for (const char *const *extension = languages[i].extensions; *extension; extension++) {
            if (io_has_extension(path, *extension)) {
                return &languages[i];
            }
        }
    }
    return NULL;
}

const judge_language *judge_language_of_command(const char *command) {
    const char *name = io_os_base_name(command);
    for (size_t i = 0; i < JUDGE_LANGUAGES; i++) {
        for (const char *const *runner = languages[i].runners; *runner; runner++) {
            if (strncmp(name, *runner, strlen(*runner)) == 0) {
                return &languages[i];
            }
        }
    }
    return NULL;
}

judge_limits judge_limits_for(const judge_problem *problem, const judge_language *language) {
    size_t seconds = judge_problem_seconds(problem);
    size_t megabytes = judge_problem_megabytes(problem);
    /* A runtime needs room of its own, however little the program does. */
    megabytes =
        language && language->memory_factor ? judge_max(megabytes, RUNTIME_MEGABYTES) : megabytes;
    if (language) {
        seconds = seconds * judge_max(language->time_factor, 1) + language->extra_seconds;
        megabytes = megabytes * judge_max(language->memory_factor, 1) + language->extra_megabytes;
    }
    return (judge_limits){(double)seconds, megabytes};
}
