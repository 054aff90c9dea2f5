#include "client/window/gfx/theme.h"

#define C OPAQUE_COLOUR

static const Theme themes[THEME_COUNT] = {
    [THEME_DARK] =
        {
            .name = "Dark",
            .background = C(0x0b0d1c),
            .panel = C(0x181c36),
            .raised = C(0x272d52),
            .border = C(0x3a4275),
            .scrim = {0x05, 0x06, 0x10, 0xc0},
            .text = C(0xf4f6ff),
            .text_dim = C(0xa3abd6),
            .accent = C(0x5ee6d0),
            .on_accent = C(0x08202a),
            .good = C(0x6ee7a0),
            .warning = C(0xffc05c),
            .danger = C(0xff8088),
            .gold = C(0xffd54a),
            .silver = C(0xcdd5ea),
            .bronze = C(0xe59d66),
            .lit = {C(0x202650), C(0x262d5e), C(0xa9baff), C(0x5560c4)},
            .remembered = {C(0x12162f), C(0x151a37), C(0x48519a), C(0x282e63)},
            .hidden_tile = C(0x0e1123),
        },
    [THEME_LIGHT] =
        {
            .name = "Light",
            .light = true,
            .background = C(0xdde1f0),
            .panel = C(0xffffff),
            .raised = C(0xebeef9),
            .border = C(0xb4bbd9),
            .scrim = {0x30, 0x35, 0x58, 0x90},
            .text = C(0x1b1f3d),
            .text_dim = C(0x545b85),
            .accent = C(0x4347c9),
            .on_accent = C(0xffffff),
            .good = C(0x0b6e40),
            .warning = C(0x8f5100),
            .danger = C(0xb81f36),
            .gold = C(0x855c00),
            .silver = C(0x586178),
            .bronze = C(0x964a1a),
            .lit = {C(0xf6f1e2), C(0xfffdf5), C(0x6670e6), C(0x383e9e)},
            .remembered = {C(0xe8ebf6), C(0xeef0f9), C(0xa0a8d8), C(0x7f88bf)},
            .hidden_tile = C(0xd8dced),
        },
    [THEME_HIGH_CONTRAST] =
        {
            .name = "High contrast",
            .background = C(0x000000),
            .panel = C(0x0a0a0a),
            .raised = C(0x262626),
            .border = C(0xffffff),
            .scrim = {0x00, 0x00, 0x00, 0xe0},
            .text = C(0xffffff),
            .text_dim = C(0xdcdcdc),
            .accent = C(0xffee00),
            .on_accent = C(0x000000),
            .good = C(0x4dff91),
            .warning = C(0xffc233),
            .danger = C(0xff9494),
            .gold = C(0xffe433),
            .silver = C(0xe6e6e6),
            .bronze = C(0xffb070),
            .lit = {C(0x1a1a1a), C(0x1a1a1a), C(0xffffff), C(0xb0b0b0)},
            .remembered = {C(0x101010), C(0x101010), C(0x9c9c9c), C(0x686868)},
            .hidden_tile = C(0x000000),
        },
};

const Theme *theme_get(ThemeId id)
{
    return &themes[id];
}

Colour medal_colour(const Theme *theme, int place, Colour otherwise)
{
    return place == 1 ? theme->gold : place == 2 ? theme->silver : place == 3 ? theme->bronze : otherwise;
}

static uint8_t channel_mix(uint8_t from, uint8_t to, float amount)
{
    return (uint8_t)((float)from + (float)(to - from) * amount + 0.5f);
}

Colour colour_mix(Colour from, Colour to, float amount)
{
    amount = CLAMP(amount, 0, 1);
    return (Colour){channel_mix(from.r, to.r, amount), channel_mix(from.g, to.g, amount),
                    channel_mix(from.b, to.b, amount), channel_mix(from.a, to.a, amount)};
}

Colour colour_fade(Colour colour, float opacity)
{
    colour.a = channel_mix(0, colour.a, CLAMP(opacity, 0, 1));
    return colour;
}
