#include "judge/system/streams.h"

#include "io/failure.h"
#include "io/file.h"
#include "io/system/system.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

bool judge_streams_open(int streams[3], int (*make_file)(void)) {
    for (int i = 0; i < 3; i++) {
        streams[i] = i > 0 && streams[i - 1] < 0 ? -1 : make_file();
    }
    return streams[2] >= 0;
}

void judge_streams_close(const int streams[3]) {
    for (int i = 0; i < 3 && streams[i] >= 0; i++) {
        close(streams[i]);
    }
}

bool judge_streams_prepare(const int streams[3], const judge_text *input) {
    for (int i = 0; i < 3; i++) {
        if (!io_os_empty(streams[i])) {
            return false;
        }
    }
    return io_write_all(streams[0], input->data, input->size) &&
           lseek(streams[0], 0, SEEK_SET) == 0;
}

void judge_stream_read(int stream, size_t most, bool from_end, judge_text *text) {
    int64_t whole = io_os_size(stream);
    size_t size = whole > 0 ? judge_min((size_t)whole, most) : 0;
    char *bytes = judge_text_extend(text, size);
    ptrdiff_t count = io_os_read_at(stream, bytes, size, from_end ? (uint64_t)whole - size : 0);
    text->size -= size - (count > 0 ? (size_t)count : 0);
    text->data[text->size] = '\0';
}

lightsout_status judge_cannot_run(lightsout_error *error) {
    return IO_FAIL(error, LIGHTSOUT_ERROR_IO, "cannot run a program: %s", strerror(errno));
}
