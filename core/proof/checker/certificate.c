#include "certificate.h"

static void clear_gate(void *data)
{
    LwGateClaim *gate = data;
    g_free(gate->strip.near.rungs);
    g_free(gate->strip.far.rungs);
}

static void clear_fence(void *data)
{
    g_array_unref(((LwFence *)data)->posts);
}

LwCertificate *lw_certificate_new(void)
{
    LwCertificate *certificate = g_new(LwCertificate, 1);
    *certificate = (LwCertificate){.sealed = {LW_TRIP_NONE, LW_NO_CAPSULE},
                                   .gates = g_array_new(false, true, sizeof(LwGateClaim)),
                                   .fences = g_array_new(false, false, sizeof(LwFence))};
    g_array_set_clear_func(certificate->gates, clear_gate);
    g_array_set_clear_func(certificate->fences, clear_fence);
    return certificate;
}

void lw_certificate_free(LwCertificate *certificate)
{
    if (!certificate)
        return;
    g_array_unref(certificate->gates);
    g_array_unref(certificate->fences);
    g_free(certificate);
}
