/* A certificate as JSON, in the format that docs/proof.md gives. */
#pragma once

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "checker/certificate.h"

#define LW_CERTIFICATE_FORMAT "leeward-certificate"

void lw_certificate_write(const LwCertificate *certificate, LwJsonWriter *writer, const char *key);
/* Checks its form, and nothing that it claims. */
LwCertificate *lw_certificate_read(const LwJson *json, const cJSON *node, GError **error);
