/* Baselines. Whatever is read is held against a few missions, and the changes written in each format. */
#include "base/json-reader.h"
#include "publish/baseline.h"
#include "target.h"

static char *dup_report(LwReportFormat format, const LwBaseline *baseline)
{
    static const char *const files[] = {"set/a.json", "set/b.json", "set/more/c.json"};
    g_autoptr(GError) unusable = g_error_new_literal(LW_ERROR, LW_ERROR_INVALID, "unusable");
    g_autoptr(LwReport) report = lw_report_new(format);
    lw_report_set_baseline(report, baseline, true);
    for (int i = 0; i < (int)G_N_ELEMENTS(files); i++)
        lw_report_add(report, i, &(LwSubject){.file = files[i], .error = unusable});
    return lw_report_finish(report);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LwBaseline) baseline = lw_baseline_load(lw_fuzz_file(data, size), &error);
    lw_fuzz_assert_outcome(baseline, &error);
    for (LwReportFormat format = 0; baseline && format < LW_REPORT_FORMAT_COUNT; format++) {
        g_autofree char *text = dup_report(format, baseline);
        g_assert_true(g_utf8_validate(text, -1, NULL));
        if (format == LW_REPORT_JSON) {
            lw_baseline_free(lw_baseline_load(lw_fuzz_file(text, strlen(text)), &error));
            g_assert_no_error(error);
        }
    }
    return 0;
}
