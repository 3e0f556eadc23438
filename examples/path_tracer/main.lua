-- Glass, gold and clay under a lamp, by the wavefront path tracer in this folder.
-- ./dev run examples/path_tracer/main.lua [OUT.png [WIDTH [SAMPLES]]]
local umbra = require "umbra"
local tracer = dofile(arg[0]:match "^(.-)main%.lua$" .. "tracer.lua")
local gpu = umbra.context()
local path = arg[1] or "path_tracer.png"
local width = assert(tonumber(arg[2] or 640), "WIDTH must be a number")
local samples = assert(tonumber(arg[3] or 128), "SAMPLES must be a number")

local scene = {
  eye = { 0, 4, 8.5 }, target = { 0, 0.7, 0 }, focal_length = 2.3,
  zenith = { 0.3, 0.42, 0.7 }, nadir = { 0.4, 0.36, 0.34 },
  spheres = {
    { center = { 0, -500, 0 }, radius = 500, color = { 0.2, 0.19, 0.18 } },
    { center = { -14, 17, 6 }, radius = 12, color = { 1, 0.85, 0.65 }, glow = 2.5 },
    { center = { -2.2, 1, -0.3 }, radius = 1, color = { 0.75, 0.1, 0.06 }, gloss = 0.08 },
    { center = { 0, 1, 0.4 }, radius = 1, glass = 1.5 },
    { center = { 2.2, 1, -0.3 }, radius = 1, color = { 0.95, 0.68, 0.25 }, gloss = 1 },
    { center = { -1.1, 0.35, 2 }, radius = 0.35, color = { 0.05, 0.4, 0.45 } },
    { center = { 1.4, 0.3, 1.9 }, radius = 0.3, color = 0.85 },
  },
}

local light = tracer.wavefront(gpu, scene, { size = { width, math.ceil(width / 2) }, samples = samples, bounces = 10 })
light:tonemap():to_srgb():render { format = "rgba8" }:save(path)
print("wrote " .. path)
