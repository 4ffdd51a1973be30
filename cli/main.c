#include "cli/commands.h"
#include "cli/dispatch/dispatch.h"

int main(int argc, char **argv) {
    return cli_dispatch(&cli_program, argc, argv);
}
