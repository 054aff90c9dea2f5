/* A code is a string of bits, five to a character:
 *
 *     algorithm   3
 *     braid       2: 0, 50 or 100 percent, or 3 and then 7 bits
 *     size        2: a SizeForm, and then its sides less one
 *     options     1; if set: wrap 1, obstacles, exit 2 and, with EXIT_ROUTE, the route's length
 *     seed        all the rest, padded with zeros in front to an even number of characters
 *     check       10: a CRC, which catches any change within two neighbouring characters
 *
 * The even length catches a character that was dropped or doubled. People keep codes, so none of this may change. */
#include "common/maze/code.h"

#include <string.h>

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

enum {
    CHARACTER_BITS = 5,
    CHECK_BITS = 10,
    CHECK_POLYNOMIAL = 0x633,
    MAX_BITS = (MAZE_CODE_SIZE - 1) * CHARACTER_BITS
};
enum { BRAID_STEP = 50, BRAID_OTHER = 3, USUAL_WIDTH = 31, USUAL_HEIGHT = 21 };
enum { SMALL_BITS = 6, LARGE_BITS = 12 };
typedef enum { SIZE_USUAL, SIZE_SQUARE, SIZE_SMALL, SIZE_LARGE } SizeForm;

typedef struct {
    bool at[MAX_BITS];
    int length, read;
} Bits;

static int bit_length(uint64_t value)
{
    return value ? 64 - __builtin_clzll(value) : 0;
}

static void put(Bits *bits, uint64_t value, int count)
{
    while (count-- > 0)
        bits->at[bits->length++] = count < 64 && value >> count & 1;
}

/* Past the end come zeros. */
static uint64_t take(Bits *bits, int count)
{
    uint64_t value = 0;
    for (; count > 0; count--, bits->read++)
        value = value << 1 | (bits->read < bits->length && bits->at[bits->read]);
    return value;
}

/* A count of any size: how many bits it has, and then those. */
static void put_count(Bits *bits, int count)
{
    put(bits, (uint64_t)bit_length((uint64_t)count), 5);
    put(bits, (uint64_t)count, bit_length((uint64_t)count));
}

static int take_count(Bits *bits)
{
    return (int)take(bits, (int)take(bits, 5));
}

static unsigned check_of(const Bits *bits)
{
    unsigned check = (1 << CHECK_BITS) - 1;
    for (int i = 0; i < bits->length; i++) {
        check = check << 1 ^ (unsigned)bits->at[i] << CHECK_BITS;
        if (check >> CHECK_BITS)
            check ^= CHECK_POLYNOMIAL;
    }
    return check;
}

static SizeForm size_form(int width, int height)
{
    if (width == USUAL_WIDTH && height == USUAL_HEIGHT)
        return SIZE_USUAL;
    if (width == height)
        return SIZE_SQUARE;
    return MAX(width, height) <= 1 << SMALL_BITS ? SIZE_SMALL : SIZE_LARGE;
}

static void put_size(Bits *bits, const Recipe *recipe)
{
    SizeForm form = size_form(recipe->width, recipe->height);
    int side_bits = form == SIZE_SMALL ? SMALL_BITS : LARGE_BITS;
    put(bits, form, 2);
    if (form != SIZE_USUAL)
        put(bits, (uint64_t)recipe->width - 1, side_bits);
    if (form == SIZE_SMALL || form == SIZE_LARGE)
        put(bits, (uint64_t)recipe->height - 1, side_bits);
}

static void take_size(Bits *bits, Recipe *recipe)
{
    SizeForm form = (SizeForm)take(bits, 2);
    int side_bits = form == SIZE_SMALL ? SMALL_BITS : LARGE_BITS;
    recipe->width = form == SIZE_USUAL ? USUAL_WIDTH : (int)take(bits, side_bits) + 1;
    recipe->height = form == SIZE_USUAL    ? USUAL_HEIGHT
                     : form == SIZE_SQUARE ? recipe->width
                                           : (int)take(bits, side_bits) + 1;
}

static void put_recipe(Bits *bits, const Recipe *recipe)
{
    put(bits, (uint64_t)recipe->algorithm, 3);
    bool odd_braid = recipe->braid % BRAID_STEP != 0;
    put(bits, odd_braid ? BRAID_OTHER : (uint64_t)recipe->braid / BRAID_STEP, 2);
    if (odd_braid)
        put(bits, (uint64_t)recipe->braid, 7);
    put_size(bits, recipe);
    bool options = recipe->wrap || recipe->obstacles > 0 || recipe->exit != EXIT_CORNER;
    put(bits, options, 1);
    if (options) {
        put(bits, recipe->wrap != 0, 1);
        put_count(bits, recipe->obstacles);
        put(bits, (uint64_t)recipe->exit, 2);
        if (recipe->exit == EXIT_ROUTE)
            put_count(bits, recipe->route_length);
    }
    int seed_bits = bit_length(recipe->seed);
    while ((bits->length + seed_bits) % (2 * CHARACTER_BITS) != 0)
        seed_bits++;
    put(bits, recipe->seed, seed_bits);
}

static Recipe take_recipe(Bits *bits)
{
    Recipe recipe = {.algorithm = (int)take(bits, 3)};
    int braid = (int)take(bits, 2);
    recipe.braid = braid == BRAID_OTHER ? (int)take(bits, 7) : braid * BRAID_STEP;
    take_size(bits, &recipe);
    if (take(bits, 1)) {
        recipe.wrap = (int)take(bits, 1);
        recipe.obstacles = take_count(bits);
        recipe.exit = (int)take(bits, 2);
        if (recipe.exit == EXIT_ROUTE)
            recipe.route_length = take_count(bits);
    }
    recipe.seed = take(bits, bits->length - CHECK_BITS - bits->read);
    return recipe;
}

static Bits encode(const Recipe *recipe)
{
    Bits bits = {};
    put_recipe(&bits, recipe);
    put(&bits, check_of(&bits), CHECK_BITS);
    return bits;
}

void maze_code_write(const Recipe *recipe, char code[MAZE_CODE_SIZE])
{
    Bits bits = encode(recipe);
    while (bits.read < bits.length)
        *code++ = alphabet[take(&bits, CHARACTER_BITS)];
    *code = '\0';
}

/* -1 for a character that no code holds. Letters that look like digits count as those. */
static int character_value(char character)
{
    int upper = character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
    const char *found = strchr(alphabet, upper == 'O' ? '0' : upper == 'I' || upper == 'L' ? '1' : upper);
    return found ? (int)(found - alphabet) : -1;
}

bool maze_code_read(const char *code, Recipe *recipe, Error *error)
{
    Bits typed = {};
    for (const char *at = code; *at; at++) {
        if (strchr(" \t\r\n-", *at))
            continue;
        int value = character_value(*at);
        if (value < 0)
            return error_set(error, "\"%.60s\" is not a maze code: a code has only digits and letters, and no U", code);
        if (typed.length == MAX_BITS)
            return error_set(error, "\"%.60s\" is too long for a maze code", code);
        put(&typed, (uint64_t)value, CHARACTER_BITS);
    }
    /* A recipe has one code. So writing it again tests the check characters, the length and the padding at once. */
    Recipe found = take_recipe(&typed);
    Bits right = encode(&found);
    if (right.length != typed.length || memcmp(right.at, typed.at, sizeof right.at) != 0)
        return error_set(error, "\"%.60s\" is not a maze code: check it for a typing mistake", code);
    if (!recipe_check(&found, error))
        return error_set(error, "maze code \"%.60s\" is mistyped, or from a later version: %s", code, error->text);
    *recipe = found;
    return true;
}
