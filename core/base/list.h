/* Circular, doubly linked lists whose links are members of the items. */
#ifndef UMBRA_BASE_LIST_H
#define UMBRA_BASE_LIST_H

#include <stdbool.h>
#include <stddef.h>

typedef struct umbra_link {
    struct umbra_link *previous, *next;
} umbra_link;

#define UMBRA_OWNER(pointer, type, member) \
    ((type *)(void *)((char *)(pointer)-offsetof(type, member)))

static inline void umbra_list_init(umbra_link *list)
{
    list->previous = list->next = list;
}

static inline bool umbra_list_is_empty(const umbra_link *list)
{
    return list->next == list;
}

static inline void umbra_list_append(umbra_link *list, umbra_link *link)
{
    *link = (umbra_link){list->previous, list};
    list->previous->next = link;
    list->previous = link;
}

/* Harmless on a link that is initialised but in no list. */
static inline void umbra_list_remove(umbra_link *link)
{
    link->previous->next = link->next;
    link->next->previous = link->previous;
    umbra_list_init(link);
}

/* Removes the first link of a list that is not empty. */
static inline umbra_link *umbra_list_shift(umbra_link *list)
{
    umbra_link *first = list->next;
    list->next = first->next;
    first->next->previous = list;
    umbra_list_init(first);
    return first;
}

#endif
