#include "client/window/screens/camera_control.h"

#include <math.h>

#include "client/window/ui/widgets.h"

enum { PAN_UNITS_PER_SECOND = 700 };
static constexpr float ZOOM_PER_SECOND = 4.0f;
static constexpr float ZOOM_PER_NOTCH = 1.25f;
static constexpr Micros LONGEST_FRAME = MILLISECONDS(50);

static const struct {
    const char *label;
    CameraMode next;
} modes[] = {
    [CAMERA_PLAYER] = {"Camera: auto", CAMERA_WHOLE},       [CAMERA_WHOLE] = {"Camera: whole", CAMERA_DIRECTOR},
    [CAMERA_DIRECTOR] = {"Camera: leaders", CAMERA_PLAYER}, [CAMERA_FOLLOW] = {"Camera: follow", CAMERA_PLAYER},
    [CAMERA_FREE] = {"Camera: free", CAMERA_PLAYER},
};

void camera_next_round(CameraChoice *camera, bool racing)
{
    if (racing || camera->mode == CAMERA_FOLLOW || camera->mode == CAMERA_FREE)
        *camera = (CameraChoice){};
}

static void follow(CameraChoice *camera, int seat)
{
    camera->mode = CAMERA_FOLLOW;
    camera->seat = seat;
}

static void move(CameraChoice *camera, View *view, SDL_FPoint pan, float zoom, SDL_Point about)
{
    if (pan.x == 0 && pan.y == 0 && zoom == 1)
        return;
    camera->mode = CAMERA_FREE;
    view_pan(view, pan.x, pan.y);
    view_zoom(view, zoom, about.x, about.y);
}

static float held(const Ui *ui, Action more, Action less)
{
    return (float)(input_is_held(ui->input, more) - input_is_held(ui->input, less));
}

static void use_held_keys(CameraChoice *camera, Ui *ui, View *view, SDL_Point centre)
{
    float seconds = (float)MIN(ui->now - camera->moved_at, LONGEST_FRAME) / (float)SECONDS(1);
    float distance = seconds * (float)ui_px(ui, PAN_UNITS_PER_SECOND);
    SDL_FPoint pan = {held(ui, ACTION_LEFT, ACTION_RIGHT) * distance, held(ui, ACTION_UP, ACTION_DOWN) * distance};
    float zoom = held(ui, ACTION_ZOOM_IN, ACTION_ZOOM_OUT);
    move(camera, view, pan, powf(ZOOM_PER_SECOND, zoom * seconds), centre);
    if (pan.x != 0 || pan.y != 0 || zoom != 0)
        ui_repaint_in(ui, 0);
    camera->moved_at = ui->now;
}

static void use_mouse(CameraChoice *camera, Ui *ui, View *view, Rect area)
{
    UiId id = ui_id("camera", 0);
    if (ui_clicked(ui, area)) {
        int seat = view_seat_at(view, ui->mouse.x, ui->mouse.y);
        if (seat != NO_SEAT)
            follow(camera, seat);
        else
            ui->dragged = id;
    }
    SDL_FPoint drag = {};
    if (ui->dragged == id && ui_event(ui, SDL_MOUSEMOTION))
        drag = (SDL_FPoint){(float)ui->event.sdl.motion.xrel, (float)ui->event.sdl.motion.yrel};
    move(camera, view, drag, powf(ZOOM_PER_NOTCH, (float)ui_wheel(ui, area)), ui->mouse);
}

void camera_control(CameraChoice *camera, Ui *ui, View *view, const Scene *scene, Rect area)
{
    if (ui->inert)
        return;
    if (ui_hint(ui, ACTION_CAMERA, modes[camera->mode].label))
        camera->mode = modes[camera->mode].next;

    int seats = scene->round->header.seats;
    int step = ui_hint_pair(ui, ACTION_FOLLOW_PREVIOUS, ACTION_FOLLOW_NEXT, "Follow");
    if (step)
        follow(camera, camera->mode == CAMERA_FOLLOW ? (camera->seat + step + seats) % seats : 0);

    SDL_Point centre = {area.x + area.w / 2, area.y + area.h / 2};
    int notches = ui_hint_pair(ui, ACTION_ZOOM_OUT, ACTION_ZOOM_IN, "Zoom");
    if (held(ui, ACTION_ZOOM_IN, ACTION_ZOOM_OUT) == 0)
        move(camera, view, (SDL_FPoint){}, powf(ZOOM_PER_NOTCH, (float)notches), centre);
    ui_hint_note(ui, input_steering_label(ui->input).text, "Pan");

    use_mouse(camera, ui, view, area);
    if (ui->painting)
        use_held_keys(camera, ui, view, centre);
}
