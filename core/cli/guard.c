#include "guard.h"

#include "base/path.h"
#include "output.h"

static bool refuse_overwrite(const char *reason, GError **error)
{
    lw_refuse(error, "%s %s", reason, _("Name another file, or add --overwrite."));
    return false;
}

bool lw_guard_input(const LwCall *call, const char *output, const char *input, GError **error)
{
    if (call->overwrite || lw_is_standard_output(output) || !g_file_test(output, G_FILE_TEST_IS_REGULAR) ||
        !lw_path_is_same_file(output, input))
        return true;
    g_autofree char *reason = g_strdup_printf(_("%s is an input, and would be overwritten."), output);
    return refuse_overwrite(reason, error);
}

bool lw_guard_output(const LwCall *call, const char *output, LwWrite write, GError **error)
{
    if (call->overwrite || !lw_output_is_file(output))
        return true;
    for (int i = 0; i < call->path_count; i++)
        if (g_strcmp0(call->paths[i], write.source) != 0 &&
            !lw_guard_input(call, output, call->paths[i], error))
            return false;
    g_autoptr(GError) refusal = NULL;
    return lw_check_overwrite(output, write, &refusal) || refuse_overwrite(refusal->message, error);
}

bool lw_guard_outputs(const LwCall *call, LwWrite write, GError **error)
{
    for (int i = 0; i < call->output_count; i++)
        if (!lw_guard_output(call, call->outputs[i].path, write, error))
            return false;
    return true;
}
