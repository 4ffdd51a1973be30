/* The floor for any reader: map a file as the command does, and look at each byte once. */
#include "io/file.h"

#include <string.h>

int main(int count, char **words) {
    io_contents contents;
    if (count != 2 || io_read_file(words[1], &contents, NULL) != LIGHTSOUT_OK) {
        fputs("usage: read_memory FILE\n", stderr);
        return 2;
    }
    bool has_zero = memchr(contents.data, 0, contents.size) != NULL;
    printf("%zu\n", contents.size);
    io_contents_release(&contents);
    return has_zero;
}
