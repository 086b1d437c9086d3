/* From a file that names a public key to the hash by which its guest is known. */
#include <nettle/sha2.h>
#include <stdio.h>
#include <stdlib.h>

#include "savethedog/base/file.h"
#include "savethedog/base/text.h"
#include "savethedog/store/host.h"

enum { MOST_FILE_BYTES = 64 << 10 };
#define SPACES " \t\r"

static struct guest_key hash_of(const char *base64)
{
    struct guest_key key;
    uint8_t digest[SHA256_DIGEST_SIZE];
    struct sha256_ctx context;
    sha256_init(&context);
    sha256_update(&context, strlen(base64), (const uint8_t *)base64);
    sha256_digest(&context, sizeof digest, digest);
    for (size_t i = 0; i < sizeof key.hash / 2; i++)
        snprintf(key.hash + 2 * i, 3, "%02x", digest[i]);
    return key;
}

/* A key starts with the length of its type's name, whose first three bytes are zero. */
static const char *key_in_line(char *line)
{
    /* That method names the key of the guest's machine, which all its users share. */
    if (text_starts_with(line, "hostbased "))
        return NULL;
    char *rest = NULL;
    const char *word = strtok_r(line, SPACES, &rest);
    while (word != NULL && !text_starts_with(word, "AAAA"))
        word = strtok_r(NULL, SPACES, &rest);
    return word;
}

bool guest_key_read(const char *path, struct guest_key *key, struct error *error)
{
    size_t size;
    char *text = file_read(path, MOST_FILE_BYTES, &size, error);
    if (text == NULL)
        return false;
    const char *base64 = NULL;
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line != NULL && base64 == NULL;
         line = strtok_r(NULL, "\n", &rest))
        base64 = key_in_line(line);
    bool found = base64 != NULL;
    if (found)
        *key = hash_of(base64);
    free(text);
    return found || error_set(error, "there is no public key in it, as in a file id_ed25519.pub");
}
