/* A binary heap of ids, least key first. GLib's sorted containers allocate for each item. */
#pragma once

#include <glib.h>

typedef struct {
    float key;
    int id;
} LwHeapItem;

/* All zeroes is an empty heap. Free `items` when done. */
typedef struct {
    LwHeapItem *items;
    int count, capacity;
} LwHeap;

static inline void lw_heap_push(LwHeap *heap, float key, int id)
{
    if (heap->count == heap->capacity) {
        heap->capacity = MAX(256, 2 * heap->capacity);
        heap->items = g_renew(LwHeapItem, heap->items, heap->capacity);
    }
    int at = heap->count++;
    for (; at > 0 && heap->items[(at - 1) / 2].key > key; at = (at - 1) / 2)
        heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = (LwHeapItem){key, id};
}

static inline LwHeapItem lw_heap_pop(LwHeap *heap)
{
    LwHeapItem *items = heap->items, first = items[0], last = items[--heap->count];
    int at = 0;
    for (int child; (child = 2 * at + 1) < heap->count; at = child) {
        child += child + 1 < heap->count && items[child + 1].key < items[child].key;
        if (items[child].key >= last.key)
            break;
        items[at] = items[child];
    }
    items[at] = last;
    return first;
}
