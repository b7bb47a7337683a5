#include "base/shared-string.h"
#include "fields.h"

LwObject lw_object_default(LwKind kind)
{
    LwObject object = {.kind = kind};
    LwFieldTable table = lw_kind_fields(kind);
    for (int i = 0; i < table.count; i++)
        lw_field_set(&table.fields[i], &object, lw_field_get_default(&table.fields[i]));
    return object;
}

LwObject lw_object_copy(const LwObject *object)
{
    lw_shared_acquire(object->id);
    lw_shared_acquire(object->group);
    lw_shared_acquire(object->unknown);
    return *object;
}

void lw_object_clear(LwObject *object)
{
    lw_shared_clear(&object->id);
    lw_shared_clear(&object->group);
    lw_shared_clear(&object->unknown);
}

GArray *lw_object_array_new(void)
{
    GArray *objects = g_array_new(false, false, sizeof(LwObject));
    g_array_set_clear_func(objects, (GDestroyNotify)lw_object_clear);
    return objects;
}

bool lw_object_equal(const LwObject *a, const LwObject *b)
{
    return a->kind == b->kind && g_strcmp0(a->id, b->id) == 0 && g_strcmp0(a->group, b->group) == 0 &&
           g_strcmp0(a->unknown, b->unknown) == 0 && lw_fields_equal(lw_kind_fields(a->kind), a, b);
}

static void set_name(GRefString **name, const char *text)
{
    g_autofree char *fitting = text && *text ? lw_name_dup(text) : NULL;
    lw_shared_clear(name);
    *name = fitting ? g_ref_string_new(fitting) : NULL;
}

void lw_object_set_id(LwObject *object, const char *id)
{
    set_name(&object->id, id);
}

void lw_object_set_group(LwObject *object, const char *name)
{
    set_name(&object->group, name);
}
