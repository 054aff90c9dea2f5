#include "protocol/address.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#define DIGITS "0123456789"

/* Makes full-width characters plain, and drops invisible ones and the spaces around punctuation. False if
 * the text does not fit. */
static bool tidy(char *out, size_t size, const char *typed)
{
    char clean[ADDRESS_SIZE * 6];
    text_clean(clean, sizeof clean, typed, sizeof clean);
    char *plain = (char *)utf8proc_NFKC((const uint8_t *)clean);
    size_t length = 0;
    bool fits = strlen(typed) < sizeof clean / 3 && strlen(plain) < size; /* a bad byte grows to three */
    for (const char *at = plain; fits && *at; at++)
        if (*at != ' ' || (length > 0 && !strchr(":.[]", out[length - 1]) && !strchr(":.[]", at[1])))
            out[length++] = *at;
    out[length] = '\0';
    free(plain);
    return fits;
}

/* Cuts the text after its host, and returns the host; *port is the rest, or nullptr. nullptr if brackets are misplaced.
 */
static char *split(char *text, char **port)
{
    char *colon = strchr(text, ':');
    if (text[0] == '[') {
        char *close = strchr(text, ']');
        if (!close || (close[1] != ':' && close[1] != '\0'))
            return nullptr;
        *port = close[1] ? close + 2 : nullptr;
        *close = '\0';
        return text + 1;
    }
    *port = colon && !strchr(colon + 1, ':') ? colon + 1 : nullptr;
    if (*port)
        *colon = '\0';
    return text;
}

/* The resolver would read "192.168.1" and "192.168.010.5" as other addresses than the ones meant. */
static bool read_ipv4(const char *text, Address *address)
{
    unsigned long parts[4];
    for (int i = 0; i < 4; i++) {
        size_t digits = strspn(text, DIGITS);
        parts[i] = strtoul(text, nullptr, 10);
        if (digits == 0 || parts[i] > 255)
            return false;
        text += digits + (text[digits] == '.');
    }
    snprintf(address->host, sizeof address->host, "%lu.%lu.%lu.%lu", parts[0], parts[1], parts[2], parts[3]);
    return *text == '\0';
}

static bool looks_like_ipv6(const char *host)
{
    size_t length = strcspn(host, "%"), first_colon = strcspn(host, ":");
    return strspn(host, DIGITS "abcdefABCDEF:.") == length && first_colon < strcspn(host, ".%") &&
           memchr(host + first_colon + 1, ':', length - first_colon - 1);
}

static bool read_host(const char *host, Address *address, Error *error)
{
    if (*host == '\0')
        return error_set(error, "no address is given: type one such as 192.168.1.20");
    if (strlen(host) >= sizeof address->host)
        return error_set(error, "that address is too long");
    const char *stray = strpbrk(host, " !\"#$&'()*+,/;<=>?@[\\]^`{|}~");
    if (stray)
        return error_set(error, "\"%s\" is not an address: it holds %s'%c'", host, *stray == ' ' ? "a space, " : "",
                         *stray);
    if (host[strspn(host, DIGITS ".")] == '\0')
        return read_ipv4(host, address) ||
               error_set(error, "\"%s\" is not an address: it needs four numbers from 0 to 255, such as 192.168.1.20",
                         host);
    if (strchr(host, ':') && !looks_like_ipv6(host))
        return error_set(error, "\"%s\" is not an address: only IPv6 addresses have more than one colon, or brackets",
                         host);
    TEXT_COPY(address->host, host);
    return true;
}

bool address_parse(const char *typed, Address *address, Error *error)
{
    char text[ADDRESS_SIZE * 2], *port;
    if (!tidy(text, sizeof text, typed))
        return error_set(error, "that address is too long");
    char *scheme_end = strstr(text, "://"), *start = scheme_end ? scheme_end + 3 : text;
    if (*start && start[strlen(start) - 1] == '/')
        start[strlen(start) - 1] = '\0';

    char *host = split(start, &port);
    if (!host)
        return error_set(error, "\"%s\" is not an address: write IPv6 with a port as [::1]:%d", start, DEFAULT_PORT);
    unsigned long number = port ? strtoul(port, nullptr, 10) : DEFAULT_PORT;
    if (number < 1 || number > 65535 || (port && port[strspn(port, DIGITS)] != '\0'))
        return error_set(error, "the port must be a number from 1 to 65535, not \"%s\"", port);
    address->port = (int)number;
    return read_host(host, address, error);
}

void address_format(char *out, size_t size, const char *host, int port)
{
    if (port == DEFAULT_PORT)
        text_copy(out, size, host);
    else
        snprintf(out, size, strchr(host, ':') ? "[%s]:%d" : "%s:%d", host, port);
}
