-- Access to LOVE's OpenGL context, which LOVE does not expose. SDL finds the functions, and LuaJIT's FFI calls them.
local check = require "umbra.check"
local native = require "umbra.native"

local opengl = {}

local TEXTURE_2D, DRAW_FRAMEBUFFER, COLOR_ATTACHMENT0, ATTACHMENT_OBJECT_NAME = 0x0DE1, 0x8CA9, 0x8CE0, 0x8CD1

local sdl ---@type any

---@return any
local function open_sdl()
  local ffi = require "ffi"
  -- These have names of our own, so that they cannot clash with a game's FFI declarations.
  ffi.cdef [[
    void *umbra_get_proc_address(const char *name) __asm__("SDL_GL_GetProcAddress");
    typedef void (__stdcall *umbra_finish)(void);
    typedef void (__stdcall *umbra_get_attachment)(unsigned, unsigned, unsigned, int *);
    typedef void (__stdcall *umbra_copy_image)(unsigned, unsigned, int, int, int, int,
                                               unsigned, unsigned, int, int, int, int, int, int, int);
  ]]
  local library = ffi.os == "Windows" and ffi.load "SDL2" or ffi.C
  return { get_proc_address = library.umbra_get_proc_address, ffi = ffi }
end

---@return umbra.Pointer? get_proc_address nil in a build of LOVE that hides SDL, or has no FFI
function opengl.loader()
  if sdl == nil then
    local is_found, found = pcall(open_sdl)
    sdl = is_found and found
  end
  return sdl and sdl.ffi.cast("void *", sdl.get_proc_address) or nil
end

---Whether canvases can be copied between LOVE and this context without leaving the GPU.
---@param gpu umbra.Context
---@return boolean can
---@return string? why_not
function opengl.can_share(gpu)
  check.receiver(gpu, "context")
  local loader = opengl.loader()
  if not loader then
    return false, "LuaJIT's FFI cannot find SDL_GL_GetProcAddress in this build of LOVE"
  end
  local is_attached, why_not = native.opengl_attach(gpu, loader)
  if is_attached and sdl.get_proc_address "glCopyImageSubData" == nil then
    return false, "OpenGL lacks glCopyImageSubData"
  end
  return is_attached, why_not
end

---The OpenGL texture of the active canvas.
---@return integer
function opengl.target_texture()
  local name = sdl.ffi.new "int[1]"
  sdl.ffi.cast("umbra_get_attachment", sdl.get_proc_address "glGetFramebufferAttachmentParameteriv")(
    DRAW_FRAMEBUFFER, COLOR_ATTACHMENT0, ATTACHMENT_OBJECT_NAME, name)
  return name[0]
end

---Copies the stored bits, so it neither converts sRGB nor depends on any of OpenGL's state.
---@param gpu umbra.Context shares one of the two textures
---@param from integer
---@param to integer
---@param width integer
---@param height integer
function opengl.copy_texture(gpu, from, to, width, height)
  sdl.ffi.cast("umbra_copy_image", sdl.get_proc_address "glCopyImageSubData")(
    from, TEXTURE_2D, 0, 0, 0, 0, to, TEXTURE_2D, 0, 0, 0, 0, width, height, 1)
  -- LOVE destroys its context without warning, in setMode and on quitting. llvmpipe, which has no semaphores, then
  -- unmaps the shared memory even if it is still copying.
  if not native.opengl_has_semaphores(gpu) then
    sdl.ffi.cast("umbra_finish", sdl.get_proc_address "glFinish")()
  end
end

return opengl
