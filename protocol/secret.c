#include "protocol/secret.h"

#include <sodium.h>
#include <string.h>

void secret_write(char secret[SECRET_SIZE], const uint8_t bytes[SECRET_BYTES])
{
    sodium_bin2hex(secret, SECRET_SIZE, bytes, SECRET_BYTES);
}

void secret_prove(char proof[SECRET_SIZE], const char *password, const char *challenge)
{
    uint8_t digest[crypto_auth_hmacsha256_BYTES];
    crypto_auth_hmacsha256_state state;
    crypto_auth_hmacsha256_init(&state, (const uint8_t *)password, strlen(password));
    crypto_auth_hmacsha256_update(&state, (const uint8_t *)challenge, strlen(challenge));
    crypto_auth_hmacsha256_final(&state, digest);
    secret_write(proof, digest);
}

bool secret_equal(const char a[SECRET_SIZE], const char b[SECRET_SIZE])
{
    return strlen(a) == SECRET_SIZE - 1 && strlen(b) == SECRET_SIZE - 1 && sodium_memcmp(a, b, SECRET_SIZE) == 0;
}
