/* The instruments, the effects and the two tunes. All of it keeps to the white keys, so that any effect sits well on
 * either tune. */
#include "client/window/audio/score.h"

/* clang-format off */
static const Instrument
    /*          attack  fade   release ratio bright fade   slide  fade   hiss */
    marimba  = {0.003f, 0.22f, 0.12f,  4,    1.3f,  0.03f, 0,     0,     0},
    bell     = {0.003f, 0.45f, 0.16f,  3,    1.1f,  0.25f, 0,     0,     0},
    piano    = {0.006f, 1.10f, 0.14f,  1,    1.3f,  0.45f, 0,     0,     0},
    pad      = {0.250f, 4.00f, 0.20f,  2,    0.4f,  0,     0,     0,     0},
    reed     = {0.008f, 0.70f, 0.05f,  2,    1.2f,  0.50f, 0,     0,     0},
    brass    = {0.015f, 0.90f, 0.09f,  1,    2.2f,  0.90f, -0.03f, 0.02f, 0},
    bass     = {0.006f, 0.60f, 0.04f,  1,    1.7f,  0.20f, 0,     0,     0},
    blip     = {0.003f, 0.05f, 0.02f,  2,    0.7f,  0.03f, 0,     0,     0},
    bubble   = {0.003f, 0.06f, 0.03f,  1,    0.5f,  0.05f, -0.5f, 0.025f, 0},
    rocket   = {0.020f, 0.30f, 0.07f,  1,    1.5f,  0,     -0.8f, 0.18f, 0.3f},
    kick     = {0.002f, 0.07f, 0.05f,  1,    0,     0,     2.5f,  0.018f, 0},
    snare    = {0.002f, 0.05f, 0.04f,  1,    0,     0,     0,     0,     1},
    shaker   = {0.004f, 0.02f, 0.02f,  1,    0,     0,     0,     0,     1},
    rubble   = {0.003f, 0.14f, 0.10f,  1.4f, 3,     0.10f, 2,     0.08f, 0.7f};

static const Score sounds[SOUND_COUNT] = {
    /*                      step bar  instrument level  pan    echo */
    [SOUND_MOVE]         = {30,  0, {{&blip,    0.20f, 0,     0,     "G5"}}},
    [SOUND_SELECT]       = {55,  0, {{&marimba, 0.30f, 0,     0,     "G5 C6"}}},
    [SOUND_BACK]         = {55,  0, {{&marimba, 0.28f, 0,     0,     "E5 C5"}}},
    [SOUND_REFUSE]       = {70,  0, {{&reed,    0.22f, 0,     0,     "F3+B3 . F3+B3-"}}},
    [SOUND_COUNT_IN]     = {70,  0, {{&reed,    0.36f, 0,     0,     "A4-"}}},
    [SOUND_GO]           = {70,  0, {{&reed,    0.24f, 0,     0.2f,  "A4+E5+A5----"}}},
    [SOUND_HURRY]        = {40,  0, {{&blip,    0.40f, 0,     0,     "E6"}}},
    [SOUND_COIN]         = {45,  0, {{&bell,    0.20f, 0,     0,     "G5 D6 G6"}}},
    [SOUND_BOOST]        = {80,  0, {{&rocket,  0.42f, 0,     0.2f,  "A5---"}}},
    [SOUND_GLIMPSE]      = {50,  0, {{&bell,    0.15f, 0,     0.3f,  "E6 B5 G6 D6 A6"}}},
    [SOUND_BEAN]         = {50,  0, {{&bubble,  0.45f, 0,     0,     "E5-"}}},
    [SOUND_CRASH]        = {80,  0, {{&rubble,  0.45f, 0,     0,     "A3--"},
                                     {&kick,    0.35f, 0,     0,     "A1-"}}},
    [SOUND_FINISH]       = {75,  0, {{&brass,   0.19f, -0.2f, 0.2f,  "G4 C5 E5 D5 G5 E5+G5+C6----"},
                                     {&bell,    0.10f, 0.3f,  0.3f,  "..... C6 E6 G6"}}},
    [SOUND_RIVAL_FINISH] = {75,  0, {{&bell,    0.16f, 0,     0,     "C5 G5"}}},
    [SOUND_RECORD]       = {60,  0, {{&bell,    0.14f, 0,     0.3f,  "............ C6 D6 E6 G6 E6 G6 A6 C7"}}},
    [SOUND_PODIUM]       = {115, 0, {{&brass,   0.16f, -0.2f, 0.2f,  "E4+G4 G4+C5 C5+E5- A4+F5 C5+A5- B4+G5 D5+B5- E5+G5+C6------"},
                                     {&bass,    0.24f, 0,     0,     "C3--- F2-- G2-- C3------"},
                                     {&snare,   0.12f, 0.3f,  0,     "A6 A6 A6 . A6 .. A6 A6 A6 A6"}}},
    [SOUND_CHAT]         = {60,  0, {{&bubble,  0.24f, 0,     0,     "A5 C6"}}},
    [SOUND_JOIN]         = {80,  0, {{&marimba, 0.24f, 0,     0,     "C5 E5 A5"}}},
    [SOUND_LEAVE]        = {80,  0, {{&marimba, 0.20f, 0,     0,     "A4 E4"}}},
};

/* The menu: an easy stroll in C major, eight steps to the bar. Verse, verse, bridge, and a verse with no melody. */
#define MENU_VERSE_CHORDS \
    "E3+G3+B3+D4-- E3+G3+B3---- | E3+G3+B3-- G3+B3+D4---- | F3+A3+C4+E4-- F3+A3+C4---- | G3+B3+E4-- G3+B3+D4---- |" \
    "E3+G3+B3+D4-- E3+G3+B3---- | E3+G3+C4-- G3+C4+E4---- | F3+A3+C4+E4-- F3+A3+C4---- | F3+A3+C4-- F3+B3+D4---- |"
#define MENU_BRIDGE_CHORDS \
    "F3+A3+C4+E4------- | G3+B3+D4------- | G3+B3+D4+E4------- | G3+C4+E4------- |" \
    "F3+A3+C4------- | G3+B3+D4------- | A3+C4+E4------- | G3+C4+D4--- G3+B3+D4--- |"
#define MENU_VERSE_BASS \
    "C2-- G2- . C3 . | E2-- B2- . E2 . | F2-- C3- . F2 . | G2-- D2- . G2 . |" \
    "C2-- G2- . B2 . | A2-- E2- . A2 . | D2-- A2- . D2 . | G2-- G2- . B1 . |"
#define MENU_BRIDGE_BASS \
    "F2----- C2- | G2----- D2- | E2----- B2- | A2----- E2- | D2----- A2- | E2----- B2- | F2----- A2- | G2--- G2-- . |"
#define MENU_QUESTION ". E5 G5 B5-- G5- | E5- D5 B4-- .. | . C5 E5 A5-- G5- | E5- D5--- .. |"
#define MENU_ANSWER   ". E5 G5 B5-- C6- | A5- G5 E5-- .. | F5- E5 D5- A4 C5- | D5----- .. |"
#define MENU_ENDING   ". E5 G5 B5-- D6- | C6- B5 A5- E5 G5- | A5- F5 E5- D5 C5- | D5-- B4-- .. |"
#define MENU_BRIDGE \
    "A5--- G5 A5 C6- | B5-- G5-- D5- | G5--- E5 G5 B5- | A5-- E5-- C5- |" \
    "F5- E5 F5- A5-- | G5- E5 G5- B5-- | C6- A5 C6- E6-- | D6----- .. |"
#define MENU_SILENCE  "........ | ........ | ........ | ........ |"
#define MENU_CHIMES   "C5------- | ..... B5 G5- | A5------- | ..... E5 D5- | E5------- | ..... C6 G5- | A5------- | ........ |"

/* The race: a run in A minor, sixteen steps to the bar. It starts at full pace, since it starts at GO. */
#define PULSE(low, high) low "- . " low " " high "- " low "- . " low " " low "- " high "- " low "- |"
#define RIPPLE(a, b, c)  a " . " c " " b " . " c " " a " . " c " " b " . " c " " a " . " b " " c " |"
#define RACE_VERSE_BASS    PULSE("A1", "A2") PULSE("F1", "F2") PULSE("C2", "C3") PULSE("G1", "G2")
#define RACE_CHORUS_BASS   PULSE("D2", "D3") PULSE("A1", "A2") PULSE("F1", "F2") PULSE("G1", "G2")
#define RACE_VERSE_RIPPLE \
    RIPPLE("A3", "C4", "E4") RIPPLE("A3", "C4", "F4") RIPPLE("G3", "C4", "E4") RIPPLE("G3", "B3", "D4")
#define RACE_CHORUS_RIPPLE \
    RIPPLE("A3", "D4", "F4") RIPPLE("A3", "C4", "E4") RIPPLE("A3", "C4", "F4") RIPPLE("B3", "D4", "G4")
#define RACE_VERSE_PAD \
    "E4+A4--------------- | F4+A4--------------- | E4+G4--------------- | D4+G4--------------- |"
#define RACE_CHORUS_PAD \
    "F4+A4--------------- | E4+A4--------------- | F4+C5--------------- | G4+B4--------------- |"
#define RACE_SILENCE "................ | ................ | ................ | ................ |"
#define RACE_CALL    "E5-- A4-- C5- E5- D5- C5- D5- | C5-- A4------ .. A4- C5- |"
#define RACE_VERSE \
    RACE_CALL "E5-- G5-- E5- D5- C5- D5- E5- | D5-- B4------ ...... |" \
    RACE_CALL "G5-- E5-- G5- A5- G5- E5- C5- | D5--------- .. D5- E5- |"
#define RACE_CHORUS \
    "F5----- A5----- F5- E5- | E5----- C5----- A4- B4- | C5-- F5-- A5--- G5- F5- E5- | D5-- G5------ .. D5- E5- |" \
    "F5----- A5----- C6- B5- | A5----- E5----- C5- E5- | F5-- A5-- C6--- A5- G5- F5- | G5-- D5-- B4----- .... |"
/* Eight bars of verse without the melody, eight with it, and eight of chorus; then four to breathe, and the chorus. */
#define RACE_FORM(verse, chorus) verse verse verse verse chorus chorus verse chorus chorus

static const Score tunes[TUNE_COUNT] = {
    [TUNE_MENU] = {310, 8, {
        {&piano,   0.075f, -0.3f, 0.1f,  MENU_VERSE_CHORDS MENU_VERSE_CHORDS MENU_BRIDGE_CHORDS MENU_VERSE_CHORDS},
        {&bass,    0.170f, 0,     0,     MENU_VERSE_BASS MENU_VERSE_BASS MENU_BRIDGE_BASS MENU_VERSE_BASS},
        {&marimba, 0.200f, 0.2f,  0.25f, MENU_QUESTION MENU_ANSWER MENU_QUESTION MENU_ENDING
                                         MENU_SILENCE MENU_SILENCE MENU_SILENCE MENU_SILENCE},
        {&bell,    0.130f, 0.3f,  0.25f, MENU_SILENCE MENU_SILENCE MENU_SILENCE MENU_SILENCE MENU_BRIDGE MENU_CHIMES},
        {&shaker,  0.035f, 0.5f,  0,     ".. A7 ... A7 E7 |"},
    }},
    [TUNE_RACE] = {108, 16, {
        {&bass,    0.170f, 0,     0,     RACE_FORM(RACE_VERSE_BASS, RACE_CHORUS_BASS)},
        {&marimba, 0.100f, -0.4f, 0.2f,  RACE_FORM(RACE_VERSE_RIPPLE, RACE_CHORUS_RIPPLE)},
        {&pad,     0.035f, 0.4f,  0,     RACE_FORM(RACE_VERSE_PAD, RACE_CHORUS_PAD)},
        {&reed,    0.110f, 0.1f,  0.3f,  RACE_SILENCE RACE_SILENCE RACE_VERSE RACE_CHORUS RACE_SILENCE RACE_CHORUS},
        {&kick,    0.240f, 0,     0,     "A1 ... A1 ... A1 ... A1 ... |"},
        {&snare,   0.110f, -0.1f, 0,     ".... A6 ....... A6 ... | .... A6 ....... A6 .. E6 |"},
        {&shaker,  0.050f, 0.4f,  0,     ".. A7 ... A7 ... A7 ... A7 E7 |"},
    }},
};
/* clang-format on */

const Score *score_of_sound(Sound sound)
{
    return &sounds[sound];
}

const Score *score_of_tune(Tune tune)
{
    return &tunes[tune];
}
