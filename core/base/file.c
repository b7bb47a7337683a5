#include "file.h"

#include "input-limits.h"
#include "path.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK = 1 << 16 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

/* `format` takes the file's name and the system's reason. */
static bool fail_with_errno(GError **error, const char *format, const char *path, int code)
{
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(code), format, name, g_strerror(code));
    return false;
}

static GBytes *fail_to_read(GError **error, const char *path, int code)
{
    fail_with_errno(error, _("%s: cannot be read: %s"), path, code);
    return NULL;
}

static bool fail_to_save(GError **error, const char *path, int code)
{
    return fail_with_errno(error, _("%s: cannot be saved: %s"), path, code);
}

static GBytes *refuse_size(GError **error, const char *path)
{
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, LW_ERROR, LW_ERROR_LIMIT, _("%s: the file is past the limit of %d MB"), name,
                LW_MAX_FILE_BYTES >> 20);
    return NULL;
}

GBytes *lw_file_read(const char *path, GError **error)
{
    g_autoptr(FILE) file = fopen(path, "rbe");
    struct stat status;
    if (!file || fstat(fileno(file), &status) != 0)
        return fail_to_read(error, path, errno);
    if (status.st_size > LW_MAX_FILE_BYTES)
        return refuse_size(error, path);

    /* A pipe has no size, so the limit is watched while reading too. */
    g_autoptr(GString) text = g_string_sized_new((gsize)status.st_size);
    char chunk[CHUNK];
    while (!feof(file)) {
        size_t count = fread(chunk, 1, sizeof chunk, file);
        if (ferror(file))
            return fail_to_read(error, path, errno);
        if (text->len + count > LW_MAX_FILE_BYTES)
            return refuse_size(error, path);
        g_string_append_len(text, chunk, (gssize)count);
    }
    return g_string_free_to_bytes(g_steal_pointer(&text));
}

static bool write_to_stream(const char *path, const void *data, gsize length, GError **error)
{
    g_autoptr(FILE) file = fopen(path, "abe");
    if (!file || fwrite(data, 1, length, file) != length || fflush(file) != 0)
        return fail_to_save(error, path, errno);
    return true;
}

/* The new file is ours, with our umask. Only root can give it away, and some file systems have no owners or
 * modes; the save is good regardless. */
static void restore_access(const char *path, const struct stat *old)
{
    if (chown(path, old->st_uid, old->st_gid) != 0 && chown(path, (uid_t)-1, old->st_gid) != 0)
        g_debug("%s has a new owner and group", path);
    chmod(path, old->st_mode & 0777);
}

bool lw_file_is_stream(const char *path, FILE *stream)
{
    struct stat named, open;
    return stat(path, &named) == 0 && fstat(fileno(stream), &open) == 0 && named.st_dev == open.st_dev &&
           named.st_ino == open.st_ino;
}

/* `format` takes the file's name. */
static bool refuse(GError **error, GIOErrorEnum code, const char *format, const char *path)
{
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, G_IO_ERROR, (int)code, format, name);
    return false;
}

static bool save(const char *path, const void *data, gssize length, GFileSetContentsFlags flags,
                 GError **error)
{
    gsize size = length < 0 ? strlen(data) : (gsize)length;
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (!exists && errno != ENOENT)
        return fail_to_save(error, path, errno);
    /* A log that /dev/stderr leads to is not ours to replace. */
    if (exists &&
        (!S_ISREG(old.st_mode) || lw_file_is_stream(path, stdout) || lw_file_is_stream(path, stderr)))
        return write_to_stream(path, data, size, error);
    if (exists && (access(path, W_OK) != 0 || !(old.st_mode & 0222)))
        return refuse(error, G_IO_ERROR_PERMISSION_DENIED, _("%s: cannot be saved: it is read-only"), path);

    /* GLib's message would be about its temporary file, which the user never named. */
    g_autofree char *target = lw_path_dup_target(path), *folder = g_path_get_dirname(target);
    int fault = access(folder, W_OK) == 0 ? 0 : errno;
    if (fault == ENOENT)
        return refuse(error, G_IO_ERROR_NOT_FOUND, _("%s: cannot be saved: its folder does not exist"), path);
    if (fault == EACCES)
        return refuse(error, G_IO_ERROR_PERMISSION_DENIED, _("%s: cannot be saved: its folder is read-only"),
                      path);
    if (fault != 0)
        return fail_to_save(error, path, fault);
    mode_t mode = exists ? old.st_mode & 0777 : 0666;
    g_autoptr(GError) cause = NULL;
    if (!g_file_set_contents_full(target, data, (gssize)size, G_FILE_SET_CONTENTS_CONSISTENT | flags,
                                  (int)mode, &cause)) {
        g_autofree char *name = g_filename_display_name(path);
        g_set_error(error, cause->domain, cause->code, _("%s: cannot be saved: %s"), name, cause->message);
        return false;
    }
    if (exists)
        restore_access(target, &old);
    return true;
}

/* Other hard links keep the old contents. Writing in place would reach them, but a full disk would then leave
 * half a file, and backups that are made of hard links would change. */
bool lw_file_save(const char *path, const void *data, gssize length, GError **error)
{
    return save(path, data, length, G_FILE_SET_CONTENTS_DURABLE, error);
}

bool lw_file_save_quickly(const char *path, const void *data, gssize length, GError **error)
{
    return save(path, data, length, G_FILE_SET_CONTENTS_ONLY_EXISTING, error);
}

char *lw_file_save_scratch(const char *text, GError **error)
{
    g_autofree char *path = NULL;
    int descriptor = g_file_open_tmp("leeward-XXXXXX", &path, error);
    if (descriptor < 0)
        return NULL;
    if (g_close(descriptor, error) && lw_file_save_quickly(path, text, -1, error))
        return g_steal_pointer(&path);
    g_unlink(path);
    return NULL;
}

bool lw_file_remove(const char *path, GError **error)
{
    return g_unlink(path) == 0 || fail_with_errno(error, _("%s: cannot be removed: %s"), path, errno);
}

bool lw_text_check(const char **text, gsize *length, const char *name, GError **error)
{
    if (*length >= 3 && memcmp(*text, "\xEF\xBB\xBF", 3) == 0) {
        *text += 3;
        *length -= 3;
    }
    const char *bad;
    if (*length == 0 || g_utf8_validate_len(*text, *length, &bad))
        return true;
    int line = 1;
    for (const char *at = *text; at < bad; at++)
        line += *at == '\n';
    g_set_error(error, LW_ERROR, LW_ERROR_SYNTAX,
                _("%s:%d: the text is not UTF-8 (byte 0x%02X); save the file again as UTF-8"), name, line,
                (guchar)*bad);
    return false;
}
