/* A run's three standard streams, which are files in every port. A failure sets errno. */
#ifndef JUDGE_SYSTEM_STREAMS_H
#define JUDGE_SYSTEM_STREAMS_H

#include "judge/system/system.h"

/* Close them even after a failure. */
bool judge_streams_open(int streams[3], int (*make_file)(void));
void judge_streams_close(const int streams[3]);
/* Empties them, and leaves `input` to be read from the first. */
bool judge_streams_prepare(const int streams[3], const judge_text *input);
void judge_stream_read(int stream, size_t most, bool from_end, judge_text *text);
/* The error for any failure of a keeper's own, from errno. */
lightsout_status judge_cannot_run(lightsout_error *error);

#endif
