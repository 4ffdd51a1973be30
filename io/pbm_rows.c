#include "io/pbm_rows.h"

#include "io/failure.h"
#include "io/file.h"
#include "io/system/system.h"

#include <unistd.h>

static bool read_at(void *user, uint64_t offset, void *data, size_t size) {
    const io_pbm_rows *pbm = user;
    for (size_t done = 0; done < size;) {
        errno = EIO; /* stands if the file has shrunk */
        ptrdiff_t got = io_os_read_at(pbm->file, (char *)data + done, size - done,
                                      (uint64_t)pbm->origin + offset + done);
        if (got <= 0) {
            io_cannot_read(pbm->error);
            return false;
        }
        done += (size_t)got;
    }
    return true;
}

bool io_pbm_rows_open(io_pbm_rows *pbm, const char *path) {
    *pbm = (io_pbm_rows){0};
    bool standard = io_is_standard_input(path);
    if (io_os_kind(standard ? NULL : path) != IO_ORDINARY) {
        return false;
    }
    pbm->file = standard ? dup(STDIN_FILENO) : io_os_open(path, false);
    if (pbm->file < 0) {
        return false;
    }
    pbm->origin = lseek(pbm->file, 0, SEEK_CUR);
    int64_t size = io_os_size(pbm->file);
    if (pbm->origin > size ||
        lightsout_pbm_open(read_at, pbm, (uint64_t)(size - pbm->origin), &pbm->picture, &pbm->rows,
                           &pbm->cols, NULL) != LIGHTSOUT_OK) {
        close(pbm->file);
    }
    return pbm->picture != NULL;
}

void io_pbm_rows_close(io_pbm_rows *pbm) {
    if (pbm->picture) {
        lightsout_pbm_free(pbm->picture);
        close(pbm->file);
    }
    *pbm = (io_pbm_rows){0};
}

lightsout_status io_pbm_rows_start(io_pbm_rows *pbm, lightsout_error *error) {
    pbm->rows_read = 0;
    return io_pbm_rows_read(pbm, NULL, 0, error);
}

lightsout_status io_pbm_rows_read(io_pbm_rows *pbm, uint8_t *rows, size_t count,
                                  lightsout_error *error) {
    pbm->error = error;
    pbm->rows_read += count;
    return lightsout_pbm_read(pbm->picture, pbm->rows_read - count, count, rows, error);
}
