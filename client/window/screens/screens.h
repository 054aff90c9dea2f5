/* screens.h: every screen and dialog. Each is one pass of the interface: see ui.h. */
#pragma once

#include "client/window/screens/shell.h"

/* Runs the screen on show, with any dialog and notice over it. `event` is nullptr to paint. */
void screens_run(Shell *shell, const UiEvent *event, Micros now);

/* Releases what the screens hold. */
void screens_close(Shell *shell);

void title_screen(Shell *shell);
void solo_screen(Shell *shell);
void replays_screen(Shell *shell);
void viewer_screen(Shell *shell);
void records_screen(Shell *shell);
void settings_screen(Shell *shell);
void controls_screen(Shell *shell);
void connecting_screen(Shell *shell);
void lobby_screen(Shell *shell);
void race_screen(Shell *shell);
void results_screen(Shell *shell);
void podium_screen(Shell *shell);

void name_dialog(Shell *shell);
void address_dialog(Shell *shell);
void password_dialog(Shell *shell);
void chat_dialog(Shell *shell);
void rules_dialog(Shell *shell);
void rule_dialog(Shell *shell);
void member_dialog(Shell *shell);
void menu_dialog(Shell *shell);
void leave_dialog(Shell *shell);
