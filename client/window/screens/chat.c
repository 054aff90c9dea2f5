/* The room's chat: reading it and writing to it. */
#include <stdio.h>

#include "client/window/gfx/runner.h"
#include "client/window/screens/parts.h"
#include "client/window/screens/screens.h"

static constexpr Micros RECENT = SECONDS(8);
enum { RECENT_LINES = 5, RECENT_WIDTH = 420 };

/* Draws a line at the bottom of the area and cuts it off. False if it does not fit. */
static bool draw_line(Ui *ui, Rect *area, const ChatLine *line, bool plated)
{
    const Theme *theme = ui_theme(ui);
    char text[NAME_SIZE + CHAT_SIZE + 2];
    snprintf(text, sizeof text, "%s%s%s", line->from, *line->from ? ": " : "", line->text);
    TextStyle style = *line->from ? ui_small(theme->text) : ui_bold(UI_SMALL, theme->warning);
    int padding = ui_px(ui, plated ? 5 : 1), face = *line->from ? text_line_height(ui->canvas, style) : 0;
    int indent = face + ui_px(ui, 4);
    int width = MIN(text_width(ui->canvas, text, style) + 2, area->w - 2 * padding - indent);
    int height = MIN(text_wrapped_height(ui->canvas, width, text, style) + 2 * padding, area->h);
    if (height < text_line_height(ui->canvas, style) + 2 * padding)
        return false;

    Rect box = {area->x, area->y + area->h - height, indent + width + 3 * padding, height};
    area->h -= height + ui_px(ui, 2);
    if (plated)
        canvas_round_rect(ui->canvas, box, ui_px(ui, 8), theme->panel);
    box = rect_inset(box, padding);
    if (face)
        runner_portrait(ui->canvas, (Rect){box.x, box.y, face, face}, line->look);
    text_draw_wrapped(ui->canvas, (Rect){box.x + indent, box.y, width, box.h}, text, style);
    return true;
}

static void draw_lines(Shell *shell, Rect area, int count, bool plated)
{
    const ClientStatus *client = &shell->status.client;
    for (int back = 1; back <= count; back++) {
        if (!draw_line(&shell->ui, &area, &client->chat[(client->chat_count - back) % CHAT_HISTORY], plated))
            return;
    }
}

static int count_recent(Shell *shell, int most)
{
    int count = 0;
    for (; count < MIN(most, shell->game.chat_count); count++) {
        Micros left =
            shell->game.chat_heard[(shell->game.chat_count - 1 - count) % CHAT_HISTORY] + RECENT - shell->ui.now;
        if (left <= 0)
            break;
        ui_repaint_in(&shell->ui, left);
    }
    return MIN(count, shell->status.client.chat_count);
}

void draw_chat(Shell *shell, Rect area)
{
    int count = MIN(shell->status.client.chat_count, CHAT_HISTORY);
    if (count == 0)
        text_draw(shell->ui.canvas, area, "Nobody has said anything yet",
                  ui_aligned(ui_small(ui_theme(&shell->ui)->text_dim), ALIGN_CENTRE));
    draw_lines(shell, area, count, false);
}

void draw_recent_chat(Shell *shell, Rect area)
{
    Ui *ui = &shell->ui;
    bool writing = shell->dialog == DIALOG_CHAT;
    area = rect_inset(area, ui_px(ui, UI_GAP));
    area = ui_cut(ui, &area, LEFT, RECENT_WIDTH);
    int count = writing ? MIN(shell->status.client.chat_count, RECENT_LINES) : count_recent(shell, RECENT_LINES);
    draw_lines(shell, ui_cut(ui, &area, DOWN, 160), count, true);
}

const char *recent_server_word(Shell *shell)
{
    const ClientStatus *client = &shell->status.client;
    if (count_recent(shell, 1) == 0)
        return "";
    const ChatLine *line = &client->chat[(client->chat_count - 1) % CHAT_HISTORY];
    return *line->from ? "" : line->text;
}

/* A line along the bottom, which leaves the game in sight. */
static bool write_line(Shell *shell)
{
    Ui *ui = &shell->ui;
    shell_caption(shell, "Chat");
    Rect area = canvas_bounds(ui->canvas);
    ui_hint_bar(ui, &area);
    Rect line = ui->hints;
    ui->hints = ui_take(ui, &line, RIGHT, 250);
    ui_field(ui, ui_centre(ui, line, 0, UI_HINTS_HEIGHT - 6), &shell->subject.field, "Say something to the room");
    bool sent = ui_hint(ui, ACTION_CONFIRM, "Send");
    if (ui_hint(ui, ACTION_BACK, "Cancel"))
        shell->dialog = DIALOG_NONE;
    return sent;
}

void ask_chat(Shell *shell)
{
    shell_ask(shell, DIALOG_CHAT, "", CHAT_SIZE, CHAT_CHARACTERS);
}

void chat_hint(Shell *shell)
{
    if (!shell->status.solo && ui_hint(&shell->ui, ACTION_CHAT, "Chat"))
        ask_chat(shell);
}

void chat_dialog(Shell *shell)
{
    bool keypad = input_uses_gamepad(shell->ui.input);
    if (!(keypad ? prompt(shell, "Chat", "Everybody in the room will see it.", 0, nullptr) : write_line(shell)))
        return;
    Message message = {.type = MSG_CHAT};
    text_clean(message.chat.text, sizeof message.chat.text, shell->subject.field.text, CHAT_CHARACTERS);
    if (*message.chat.text)
        network_request(shell->network, &message);
    shell->dialog = DIALOG_NONE;
}
