#include "client/window/app.h"

#include <stdlib.h>
#include <string.h>

#include "client/window/screens/screens.h"
#include "platform/system.h"

static constexpr Micros SAVE_DELAY = SECONDS(1);
static constexpr Micros IDLE_FRAME = MILLISECONDS(16);
static constexpr Micros HIDDEN_FRAME = MILLISECONDS(100);

static void note_network_news(void *context)
{
    App *app = context;
    app->network_news = true;
}

static bool start_command(Shell *shell, const Launch *launch)
{
    switch (launch->command) {
    case COMMAND_HOST:
        return shell_host(shell, &launch->playlist);
    case COMMAND_SOLO:
        return shell_play_solo(shell, &launch->playlist, 0);
    case COMMAND_REPLAY:
        return shell_watch_replay(shell, launch->operand);
    case COMMAND_JOIN:
    case COMMAND_WATCH:
        shell_join(shell, launch->operand, launch->command == COMMAND_JOIN ? ROLE_RACER : ROLE_SPECTATOR,
                   launch->settings.password);
        shell->game.must_reach = true;
        return true;
    default:
        return true;
    }
}

static bool start(App *app, const Launch *launch, Error *error)
{
    Shell *shell = &app->shell;
    if (!app_window_open(&app->window, &shell->preferences, error))
        return false;
    shell->ui.canvas = canvas_create(app->window.renderer, error);
    if (!shell->ui.canvas)
        return false;
    shell->ui.input = input_create(&shell->preferences.bindings);
    shell->view = view_create(shell->ui.canvas);
    shell->network = network_start(&launch->settings, note_network_news, app);
    return start_command(shell, launch) || error_set(error, "%s", shell->notice.text);
}

App *app_create(const Launch *launch, Error *error)
{
    App *app = NEW(App);
    app->stale = true;
    app->save_at = NEVER;

    Shell *shell = &app->shell;
    shell->launch = launch;
    shell->opened = SCREEN_COUNT;
    shell->ui.mouse = (SDL_Point){-1, -1};
    shell->ui.sound = SOUND_COUNT;
    system_config_dir(app->config_dir);
    preferences_load(&shell->preferences, app->config_dir, &shell->news);
    app->saved = shell->preferences;
    TEXT_COPY(shell->name, *launch->settings.name ? launch->settings.name : shell->preferences.name);
    if (!*shell->name)
        system_user_name(shell->name);

    if (start(app, launch, error))
        return app;
    app_free(app);
    return nullptr;
}

static bool has_unsaved_changes(const App *app)
{
    return memcmp(&app->saved, &app->shell.preferences, sizeof app->saved) != 0; // NOLINT: it has no padding
}

void app_free(App *app)
{
    Shell *shell = &app->shell;
    Error error;
    if (has_unsaved_changes(app) && !preferences_save(&shell->preferences, app->config_dir, &error))
        system_complain(EXIT_FAILURE, &error);
    if (shell->network)
        network_stop(shell->network);
    screens_close(shell);
    if (app->audio)
        audio_close(app->audio);
    if (shell->ui.input)
        input_free(shell->ui.input);
    view_free(shell->view);
    canvas_free(shell->ui.canvas);
    app_window_close(&app->window);
    free(app);
}

/* Saves once things have been left alone for a moment, since a dragged slider or window changes them every frame. */
static void keep_preferences(App *app, Micros now)
{
    Preferences *preferences = &app->shell.preferences;
    app_window_sync(&app->window, preferences);
    if (app->save_at == NEVER && has_unsaved_changes(app))
        app->save_at = now + SAVE_DELAY;
    if (now < app->save_at)
        return;
    app->save_at = NEVER;
    app->saved = *preferences;
    Error error;
    if (!preferences_save(preferences, app->config_dir, &error)) {
        shell_notify(&app->shell, error.text);
        app->stale = true;
    }
}

static void play_wanted_sound(App *app)
{
    Ui *ui = &app->shell.ui;
    if (app->audio && ui->sound != SOUND_COUNT)
        audio_play(app->audio, (Sound)ui->sound);
    ui->sound = SOUND_COUNT;
}

static void run_pass(App *app, const UiEvent *event, Micros now)
{
    Ui *ui = &app->shell.ui;
    screens_run(&app->shell, event, now);
    play_wanted_sound(app);
    SDL_Rect field = app_window_from_pixels(&app->window, ui->text_field);
    input_set_text_field(ui->input, SDL_RectEmpty(&ui->text_field) ? nullptr : &field);
}

/* The second pass lays out whatever the event led to, so that the next one finds the focus and any text field. */
static void deliver(App *app, const UiEvent *event, Micros now)
{
    run_pass(app, event, now);
    run_pass(app, &(UiEvent){}, now);
    app->stale = true;
}

static void take_intents(App *app, Micros now)
{
    Intent intent;
    while (input_next(app->shell.ui.input, now, &intent)) {
        if (intent.steers)
            shell_steer(&app->shell, intent.press, intent.held);
        if (intent.actions || intent.rebound)
            deliver(app, &(UiEvent){.actions = intent.actions}, now);
    }
}

static void take_event(App *app, SDL_Event *event, Micros now)
{
    input_feed(app->shell.ui.input, event, now);
    app_window_mouse_to_pixels(&app->window, event);
    switch (event->type) {
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        canvas_reset(app->shell.ui.canvas);
        app->stale = true;
        break;
    case SDL_MOUSEMOTION: /* up to a thousand a second, of which only a drag needs to hear each */
        app->shell.ui.mouse = (SDL_Point){event->motion.x, event->motion.y};
        app->stale = true;
        if (app->shell.ui.dragged)
            run_pass(app, &(UiEvent){.sdl = *event}, now);
        break;
    case SDL_WINDOWEVENT:
    case SDL_KEYDOWN:
    case SDL_TEXTINPUT:
    case SDL_TEXTEDITING:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
    case SDL_DROPFILE:
        deliver(app, &(UiEvent){.sdl = *event}, now);
        break;
    default:
        break;
    }
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT)
        SDL_free(event->drop.file);
    take_intents(app, now);
}

/* SDL follows a click on the close button with SDL_QUIT. One that comes alone is a signal, and asks no questions. */
static void take_events(App *app, Micros now)
{
    bool closing = false;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE) {
            closing = true;
            shell_ask_to_close(&app->shell);
        } else if (event.type == SDL_QUIT && !closing) {
            app->shell.life = LIFE_OVER;
        }
        take_event(app, &event, now);
    }
    take_intents(app, now);
}

static bool anybody_moves(const Scene *scene)
{
    for (int seat = 0; scene->round && seat < scene->round->header.seats; seat++) {
        if (scene->figures[seat].present && scene->figures[seat].moving)
            return true;
    }
    return false;
}

static void follow_network(App *app, Micros now)
{
    Shell *shell = &app->shell;
    ScreenId screen = shell->screen;
    app->stale |= atomic_exchange(&app->network_news, false);
    shell_follow(shell, now);
    play_wanted_sound(app);
    bool moving = shell->screen == SCREEN_LOBBY && anybody_moves(&shell->scene);
    app->stale |= moving || app->was_moving || shell->screen != screen;
    app->was_moving = moving;
}

/* A window that cannot be seen still keeps its title and its place in the game up to date. */
static void paint(App *app, Micros now)
{
    bool visible = app_window_is_visible(&app->window);
    run_pass(app, visible ? nullptr : &(UiEvent){}, now);
    if (visible) {
        SDL_RenderPresent(app->window.renderer);
        app->frames++;
    }
    app_window_set_caption(&app->window, app->shell.caption);
    app->repaint_at = app->shell.ui.repaint_at;
    app->stale = false;
}

static void play_audio(App *app)
{
    Shell *shell = &app->shell;
    /* A machine with no sound card complains on stderr, which would bury the one line that says why a join failed. */
    if (!app->audio && shell->game.must_reach && !shell->game.joined)
        return;
    if (!app->audio)
        app->audio = audio_open(&shell->preferences.volumes);
    Volumes volumes = shell->preferences.volumes;
    volumes.muted |= shell->life != LIFE_OPEN;
    audio_set_volumes(app->audio, &volumes);
    if (shell->screen == SCREEN_VIEWER)
        cues_play(&app->cues, app->audio, nullptr, &shell->viewer.scene);
    else
        cues_play(&app->cues, app->audio, &shell->status, &shell->scene);
}

bool app_step(App *app)
{
    Shell *shell = &app->shell;
    Micros now = shell->ui.now = system_now();
    take_events(app, now);
    follow_network(app, now);
    if (shell->life == LIFE_OVER || shell->life == LIFE_FAILED)
        return false;
    if (shell->life == LIFE_SERVING)
        SDL_HideWindow(app->window.sdl);
    if (app->stale || now >= app->repaint_at)
        paint(app, now);
    play_audio(app);
    keep_preferences(app, now);
    return true;
}

/* The time from the start of one step to the start of the next. */
static Micros frame_time(const App *app, bool painted)
{
    if (!app_window_is_visible(&app->window))
        return HIDDEN_FRAME;
    return painted ? app_window_frame_time(&app->window) : IDLE_FRAME;
}

int app_run(const Launch *launch)
{
    Error error;
    App *app = app_create(launch, &error);
    if (!app) {
        SDL_Quit();
        return system_complain(EXIT_FAILURE, &error);
    }

    Micros due = system_now();
    for (int frames = 0; app_step(app); frames = app->frames) {
        Micros now = system_now();
        due = MAX(due + frame_time(app, app->frames != frames), now);
        system_sleep(due - now);
    }
    int status = app->shell.life == LIFE_FAILED ? system_complain(EXIT_FAILURE, &app->shell.news) : EXIT_SUCCESS;
    app_free(app);
    SDL_Quit();
    return status;
}
