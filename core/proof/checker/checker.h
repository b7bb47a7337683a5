/* Confirms a certificate against a world. It searches for nothing, and takes nothing from the prover on
 * trust. */
#pragma once

#include "base/work.h"
#include "certificate.h"

/* What a certificate does show. */
typedef struct {
    uint32_t gated[4]; /* for each LwCompass, a bit for each required capsule that a gust that way cuts off */
    bool sealed;
    char *fault; /* translated: the first claim that does not hold; NULL if all do */
} LwCheck;

LwCheck lw_certificate_check(const LwCertificate *certificate, const LwWorld *world, const LwWork *work);
void lw_check_clear(LwCheck *check);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwCheck, lw_check_clear)
