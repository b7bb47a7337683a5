/* Certificates. Whatever is read is checked against a level that any gust can be flown through, so none may
 * hold. */
#include "proof/certificate-file.h"
#include "proof/checker/checker.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LwJson) json = lw_json_parse((const char *)data, size, "certificate.json", &error);
    g_autoptr(LwCertificate) certificate = json ? lw_certificate_read(json, json->root, &error) : NULL;
    lw_fuzz_assert_outcome(certificate, &error);
    if (!certificate)
        return 0;
    const LwRect bridges[] = {{10, 0, 14, 4.6f}, {10, 7.4f, 14, 12}};
    const LwWorldSpec spec = {.size = {24, 12},
                              .ship = {3, 4},
                              .port = {3, 4},
                              .rules = lw_default_rules,
                              .wind = lw_default_wind,
                              .capsules = &(LwCapsule){{20, 6}, true},
                              .capsule_count = 1,
                              .bridges = bridges,
                              .bridge_count = G_N_ELEMENTS(bridges)};
    LwWorld *world = lw_world_new(&spec);
    g_auto(LwCheck) check = lw_certificate_check(certificate, world, &(LwWork){0});
    lw_world_free(world);
    g_assert_nonnull(check.fault);
    return 0;
}
