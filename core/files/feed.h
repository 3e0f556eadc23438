/* Any window of a large file, which can only be decoded from the top down. */
#ifndef UMBRA_FILES_FEED_H
#define UMBRA_FILES_FEED_H

#include "files/file.h"

/* Set the first two, and leave the rest zero. */
typedef struct umbra_feed {
    const umbra_picture_file *file;
    uint32_t shrink;
    umbra_decoder decoder;
    umbra_pixels band; /* the last rows that were decoded */
    uint32_t room;     /* in rows */
    umbra_file *spool; /* all the rows so far, where a band would not do */
} umbra_feed;

umbra_status umbra_feed_read(umbra_feed *feed, const uint32_t corner[2],
                             const umbra_pixels *window);

/* It may be read again, from the top. */
void umbra_feed_close(umbra_feed *feed);

#endif
