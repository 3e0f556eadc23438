/* The GLFW window and its input. There is only ever one window. */
#include "device.h"
#include "window.h"

#include <umbra/lua.h>

static cli_device device;

/* The events since the last poll. A press is remembered until the next poll, even if the key has
 * been released. */
static double wheel;
static bool was_pressed[GLFW_KEY_LAST + 1], was_exposed;

static void on_refresh(GLFWwindow *window)
{
    (void)window;
    was_exposed = true;
}

static void on_resize(GLFWwindow *window, int width, int height)
{
    (void)width, (void)height;
    on_refresh(window);
}

static void on_scroll(GLFWwindow *window, double across, double down)
{
    (void)window, (void)across;
    wheel += down;
}

/* GLFW's mouse button numbers are all below its key codes, so one array holds both. */
static void on_button(GLFWwindow *window, int button, int action, int modifiers)
{
    (void)window, (void)modifiers;
    if (button >= 0 && action == GLFW_PRESS)
        was_pressed[button] = true;
}

static void on_key(GLFWwindow *window, int key, int code, int action, int modifiers)
{
    (void)code;
    on_button(window, key, action, modifiers);
}

static int close_window(lua_State *L)
{
    (void)L;
    cli_device_close(&device);
    device = (cli_device){0};
    glfwTerminate();
    return 0;
}

/* (title, width, height, device name). Opens the window, and returns a context that can draw to
 * it. */
static int open_window(lua_State *L)
{
    if (glfwInit()) {
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        device.window = glfwCreateWindow((int)luaL_checkinteger(L, 2), (int)luaL_checkinteger(L, 3),
                                         luaL_checkstring(L, 1), NULL, NULL);
    }
    if (!device.window) {
        const char *cause = NULL;
        glfwGetError(&cause);
        return luaL_error(
            L, "there is no display for a window (%s); without --window, it draws in the terminal",
            cause ? cause : "GLFW gives no reason");
    }
    glfwSetScrollCallback(device.window, on_scroll);
    glfwSetMouseButtonCallback(device.window, on_button);
    glfwSetWindowRefreshCallback(device.window, on_refresh);
    glfwSetFramebufferSizeCallback(device.window, on_resize);
    glfwSetKeyCallback(device.window, on_key);
    cli_device_open(L, &device, luaL_checkstring(L, 4));
    umbra_lua_push_context(L, device.context);
    return 1;
}

static void set_number(lua_State *L, const char *key, double value)
{
    lua_pushnumber(L, value);
    lua_setfield(L, -2, key);
}

/* (seconds to wait for an event). Returns {x, y, wheel, scale, was_exposed}, which also has true at
 * the code of each key or button that is down. Returns nothing once the window has been closed. */
static int poll_events(lua_State *L)
{
    double seconds = luaL_checknumber(L, 1), x, y;
    int width, pixels;
    if (seconds > 0)
        glfwWaitEventsTimeout(seconds);
    else
        glfwPollEvents();
    glfwGetCursorPos(device.window, &x, &y);
    glfwGetWindowSize(device.window, &width, NULL);
    glfwGetFramebufferSize(device.window, &pixels, NULL);
    double density = width ? (double)pixels / width : 1;
    float scale;
    glfwGetWindowContentScale(device.window, &scale, NULL);
    lua_newtable(L);
    set_number(L, "x", x * density);
    set_number(L, "y", y * density);
    set_number(L, "wheel", wheel);
    set_number(L, "scale", scale);
    for (int key = 0; key <= GLFW_KEY_LAST; key++) {
        bool is_down = key <= GLFW_MOUSE_BUTTON_LAST
                           ? glfwGetMouseButton(device.window, key)
                           : key >= GLFW_KEY_SPACE && glfwGetKey(device.window, key);
        if (is_down || was_pressed[key]) {
            lua_pushboolean(L, true);
            lua_rawseti(L, -2, key);
        }
        was_pressed[key] = false;
    }
    lua_pushboolean(L, was_exposed);
    lua_setfield(L, -2, "was_exposed");
    was_exposed = false;
    wheel = 0;
    return !glfwWindowShouldClose(device.window);
}

static int acquire(lua_State *L)
{
    umbra_lua_push_image(L, cli_device_acquire(L, &device));
    return 1;
}

static int present(lua_State *L)
{
    cli_device_present(L, &device, umbra_lua_check_command_buffer(L, 1));
    return 0;
}

static int copy_text(lua_State *L)
{
    glfwSetClipboardString(device.window, luaL_checkstring(L, 1));
    return 0;
}

int cli_open_screen(lua_State *L)
{
    static const luaL_Reg functions[] = {{"open", open_window}, {"close", close_window},
                                         {"poll", poll_events}, {"acquire", acquire},
                                         {"present", present},  {"copy_text", copy_text},
                                         {NULL, NULL}};
    lua_newtable(L);
    luaL_setfuncs(L, functions, 0);
    luaL_setfuncs(L, cli_widget_functions, 0);
    return 1;
}
