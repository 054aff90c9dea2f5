/* parts.h: pieces that several screens are made of. */
#pragma once

#include "client/window/screens/shell.h"
#include "client/window/ui/list.h"
#include "client/window/ui/page.h"

/* banner.c */

/* Word of a broken link, or the latest notice, at the top of the area. False if there is neither. */
bool draw_banner(Shell *shell, Rect area);

/* words.c */

typedef struct {
    char text[sizeof(Error)];
} Words;

Words words_capitalised(const char *text);
Words words_count(int count, const char *thing); /* "1 guest", "2 guests" */
Words words_time(double ticks);
Words words_date(int64_t unix_seconds);
Words words_best(const Best *best);
Words words_outcome(const Result *result, bool by_score); /* a time, a score, or that there was no finish */
Words words_rule(const Setting *rule, const Rules *rules);

/* people.c */

enum { TABLE_ROW = 31, TABLE_PITCH = TABLE_ROW + 4 };

/* Cuts a runner's picture off the left of the row, and puts the name in what remains. */
void draw_person(Ui *ui, Rect row, const Entrant *who);
Colour place_colour(const Theme *theme, int place);

/* The place in the match of the racer at this index among the room's members; equals share one. */
int match_place(const RoomInfo *room, int index);
void draw_standings(Shell *shell, Rect area, int from);

/* The scene is the round's last moment. `achievements`, by seat, may be nullptr. */
void draw_round_table(Ui *ui, Rect area, const Scene *scene, const Results *results, const Achievement *achievements,
                      int *first_row);
void draw_players(Shell *shell, Rect area);

/* chat.c */

void ask_chat(Shell *shell);
void chat_hint(Shell *shell);
void draw_chat(Shell *shell, Rect area);        /* as much as fits, newest at the bottom */
void draw_recent_chat(Shell *shell, Rect area); /* over a round, for a few seconds */
const char *recent_server_word(Shell *shell);   /* such as why a request was refused; "" if none */

/* room.c */

/* Draws the world with the player's preferences, and keeps frames coming while it moves. */
void draw_world(Shell *shell, const Scene *scene, Rect area, ViewOptions options);
void draw_world_and_hud(Shell *shell, const Scene *scene, Rect area, ViewOptions options);

/* Dragging the mouse over the area steers the runner. */
void steer_by_mouse(Shell *shell, Rect area);

/* The keys of every screen in a room: chat and the menu. */
void room_hints(Shell *shell);

/* The owner starts, a racer gets ready, a spectator joins in: whichever applies, on ACTION_CONFIRM if `has_key`. */
void start_button(Shell *shell, Rect box, const char *start, bool has_key);

/* Whole seconds until the phase moves on by itself, or -1. Repaints as they change. */
int phase_seconds(Shell *shell);

/* replays.c */

/* The key that keeps the replay at this index of the shelf, or lets it go. */
void keep_hint(Shell *shell, int index);

/* results.c */

/* The route reveal, beside a sheet that names the winner. Returns the room left on the sheet. */
Rect draw_reveal(Shell *shell, const Scene *scene, const Results *results, Rect area);

/* rules.c */

void draw_quick_rules(Shell *shell, Rect area);

/* The next named speed, as a step time, and the name of any. */
int speed_step(int step_ms, int direction);
Words speed_name(int step_ms);

/* A control for any of the table's choices, such as "mode". */
bool table_choice(Ui *ui, Rect box, const char *label, const char *setting, int *value);

/* prompts.c */

/* A dialog around Shell.subject's field, with `extra` units of room for the caller in *room. True on Enter. */
bool prompt(Shell *shell, const char *heading, const char *help, float extra, Rect *room);
void ask_name(Shell *shell);
