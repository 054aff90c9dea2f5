#include "client/window/audio/score.h"

#include <string.h>

static bool read_pitch(const char **notes, int *pitch)
{
    static const int semitones[] = {9, 11, 0, 2, 4, 5, 7}; /* of A to G, above C */
    const char *at = *notes;
    if (*at < 'A' || *at > 'G')
        return false;
    int semitone = semitones[*at++ - 'A'];
    if (*at == '#' || *at == 'b')
        semitone += *at++ == '#' ? 1 : -1;
    if (*at < '0' || *at > '9')
        return false;
    *pitch = 12 * (*at - '0' + 1) + semitone;
    *notes = at + 1;
    return true;
}

static bool skip(const char **notes, char mark)
{
    bool found = **notes == mark;
    *notes += found;
    return found;
}

Chord score_read(const char **notes)
{
    *notes += strspn(*notes, " |");
    if (skip(notes, '.'))
        return (Chord){.steps = 1};

    Chord chord = {.steps = 1};
    do {
        if (!read_pitch(notes, &chord.pitches[chord.count++]))
            return (Chord){};
    } while (chord.count < MAX_CHORD && skip(notes, '+'));
    while (skip(notes, '-'))
        chord.steps++;
    return chord;
}
