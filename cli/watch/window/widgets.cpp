// Lua bindings for the few Dear ImGui widgets that the panel needs. A widget that edits a value
// returns the new value, or nothing if the value has not changed.
#include "window.h"

#include <imgui.h>

#include <algorithm>

static float float_at(lua_State *L, int index)
{
    return float(luaL_checknumber(L, index));
}

// (scale). Returns the font atlas as 8-bit coverage, and its width and height.
static int start_widgets(lua_State *L)
{
    ImGui::CreateContext();
    ImGuiIO &io = ImGui::GetIO();
    ImFontConfig font;
    font.SizePixels = 13 * float_at(L, 1);
    io.IniFilename = nullptr;
    io.Fonts->AddFontDefault(&font);
    ImGui::GetStyle().ScaleAllSizes(float_at(L, 1));
    unsigned char *pixels;
    int width, height;
    io.Fonts->GetTexDataAsAlpha8(&pixels, &width, &height);
    lua_pushlstring(L, reinterpret_cast<char *>(pixels), size_t(width) * size_t(height));
    lua_pushinteger(L, width);
    lua_pushinteger(L, height);
    return 3;
}

// (width, height, seconds, x, y, wheel, is_down). Returns whether the mouse is over a widget.
static int begin_frame(lua_State *L)
{
    ImGuiIO &io = ImGui::GetIO();
    io.DisplaySize = ImVec2(float_at(L, 1), float_at(L, 2));
    io.DeltaTime = std::max(float_at(L, 3), 1e-4f);
    io.MousePos = ImVec2(float_at(L, 4), float_at(L, 5));
    io.MouseWheel = float_at(L, 6);
    io.MouseDown[0] = lua_toboolean(L, 7);
    ImGui::NewFrame();
    lua_pushboolean(L, io.WantCaptureMouse);
    return 1;
}

// Returns the frame's triangles as a string. A vertex is 12 floats: position, texture coordinates,
// colour and clip rectangle.
static int end_frame(lua_State *L)
{
    ImGui::Render();
    const ImDrawData *all = ImGui::GetDrawData();
    luaL_Buffer out;
    luaL_buffinit(L, &out);
    for (int i = 0; i < all->CmdListsCount; i++) {
        const ImDrawList *list = all->CmdLists[i];
        for (const ImDrawCmd &draw : list->CmdBuffer) {
            for (unsigned at = draw.IdxOffset; at < draw.IdxOffset + draw.ElemCount; at++) {
                const ImDrawVert &corner = list->VtxBuffer[list->IdxBuffer[int(at)]];
                const ImVec4 vertex[] = {
                    ImVec4(corner.pos.x, corner.pos.y, corner.uv.x, corner.uv.y),
                    ImGui::ColorConvertU32ToFloat4(corner.col), draw.ClipRect};
                luaL_addlstring(&out, reinterpret_cast<const char *>(vertex), sizeof vertex);
            }
        }
    }
    luaL_pushresult(&out);
    return 1;
}

// (name, x, y, width, maximum height, whether y is the bottom edge)
static int begin_panel(lua_State *L)
{
    ImGui::SetNextWindowPos(ImVec2(float_at(L, 2), float_at(L, 3)), ImGuiCond_Always,
                            ImVec2(0, float(lua_toboolean(L, 6))));
    ImGui::SetNextWindowSizeConstraints(ImVec2(float_at(L, 4), 0),
                                        ImVec2(float_at(L, 4), float_at(L, 5)));
    ImGui::Begin(luaL_checkstring(L, 1), nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_AlwaysAutoResize);
    return 0;
}

static int end_panel(lua_State *)
{
    ImGui::End();
    return 0;
}

// (text, is_error)
static int text(lua_State *L)
{
    const char *words = luaL_checkstring(L, 1);
    ImGui::PushStyleColor(ImGuiCol_Text,
                          lua_toboolean(L, 2) ? IM_COL32(255, 96, 96, 255) : IM_COL32_WHITE);
    ImGui::TextWrapped("%s", words);
    ImGui::PopStyleColor();
    return 0;
}

// (text). Shows a tooltip while the mouse is over the previous widget.
static int hint(lua_State *L)
{
    if (ImGui::IsItemHovered() && !ImGui::IsItemActive() && *luaL_checkstring(L, 1))
        ImGui::SetTooltip("%s", lua_tostring(L, 1));
    return 0;
}

static int same_line(lua_State *)
{
    ImGui::SameLine();
    return 0;
}

static int button(lua_State *L)
{
    lua_pushboolean(L, ImGui::Button(luaL_checkstring(L, 1)));
    return 1;
}

// (label, is_on)
static int checkbox(lua_State *L)
{
    bool is_on = lua_toboolean(L, 2), has_changed = ImGui::Checkbox(luaL_checkstring(L, 1), &is_on);
    lua_pushboolean(L, is_on);
    return has_changed;
}

static int read_numbers(lua_State *L, float numbers[4])
{
    int count = std::min(int(luaL_len(L, 2)), 4);
    for (int i = 0; i < count; i++) {
        lua_geti(L, 2, i + 1);
        numbers[i] = float_at(L, -1);
    }
    return count;
}

static int push_numbers(lua_State *L, bool has_changed, const float numbers[4], int count)
{
    lua_newtable(L);
    for (int i = 0; i < count; i++) {
        lua_pushnumber(L, numbers[i]);
        lua_seti(L, -2, i + 1);
    }
    return has_changed;
}

// (label, numbers, low, high, format)
static int slider(lua_State *L)
{
    float numbers[4], low = float_at(L, 3), high = float_at(L, 4);
    int count = read_numbers(L, numbers);
    bool has_changed = ImGui::SliderScalarN(luaL_checkstring(L, 1), ImGuiDataType_Float, numbers,
                                            count, &low, &high, luaL_checkstring(L, 5));
    return push_numbers(L, has_changed, numbers, count);
}

// (label, three or four numbers)
static int color(lua_State *L)
{
    float numbers[4] = {0, 0, 0, 1};
    int count = read_numbers(L, numbers);
    ImGuiColorEditFlags flags =
        ImGuiColorEditFlags_Float |
        (count == 4 ? ImGuiColorEditFlags_AlphaBar : ImGuiColorEditFlags_NoAlpha);
    return push_numbers(L, ImGui::ColorEdit4(luaL_checkstring(L, 1), numbers, flags), numbers,
                        count);
}

// (label, choice, choices)
static int menu(lua_State *L)
{
    int chosen = 0;
    if (ImGui::BeginCombo(luaL_checkstring(L, 1), luaL_checkstring(L, 2))) {
        for (int i = 1; lua_geti(L, 3, i) == LUA_TSTRING; lua_pop(L, 1), i++)
            chosen = ImGui::Selectable(lua_tostring(L, -1), lua_rawequal(L, 2, -1)) ? i : chosen;
        ImGui::EndCombo();
    }
    lua_geti(L, 3, chosen);
    return chosen != 0;
}

const luaL_Reg cli_widget_functions[] = {{"start_widgets", start_widgets},
                                         {"begin_frame", begin_frame},
                                         {"end_frame", end_frame},
                                         {"begin_panel", begin_panel},
                                         {"end_panel", end_panel},
                                         {"text", text},
                                         {"hint", hint},
                                         {"same_line", same_line},
                                         {"button", button},
                                         {"checkbox", checkbox},
                                         {"slider", slider},
                                         {"color", color},
                                         {"menu", menu},
                                         {nullptr, nullptr}};
