/* Text on the screen. It may be the user's, so control characters become '?'. */
#ifndef CLI_PLAY_TEXT_H
#define CLI_PLAY_TEXT_H

/* Each writes as much as fits in `room` columns from `x`. */
void play_put_text(int y, int x, int room, const char *text);
void play_put_centred(int y, int x, int room, const char *text);

#endif
