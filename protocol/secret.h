/* secret.h: tokens, and proof of a password that does not show it. Secrets are 32 bytes, written in hex. */
#pragma once

#include "protocol/message.h"

enum { SECRET_BYTES = 32 };

void secret_write(char secret[SECRET_SIZE], const uint8_t bytes[SECRET_BYTES]);

/* HMAC-SHA-256 of the challenge's hex text, keyed by the password. */
void secret_prove(char proof[SECRET_SIZE], const char *password, const char *challenge);

/* Takes the same time wherever they differ. An empty secret equals nothing. */
bool secret_equal(const char a[SECRET_SIZE], const char b[SECRET_SIZE]);
