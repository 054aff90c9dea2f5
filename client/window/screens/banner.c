#include "client/window/screens/parts.h"

bool draw_banner(Shell *shell, Rect area)
{
    Ui *ui = &shell->ui;
    area = ui_centre(ui, area, 800, 0);
    if (shell->game.active && shell->status.client.state == CLIENT_RECONNECTING) {
        ui_banner(ui, area, ICON_BOLT, ui_theme(ui)->warning, "The connection is lost. Reconnecting…");
        shell_caption(shell, "Reconnecting");
    } else if (ui->now < shell->notice_ends) {
        ui_banner(ui, area, ICON_WARNING, ui_theme(ui)->warning, words_capitalised(shell->notice.text).text);
        ui_repaint_in(ui, shell->notice_ends - ui->now);
    } else {
        return false;
    }
    return true;
}
