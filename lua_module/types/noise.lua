---@meta
-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead.
-- luacheck: ignore

---@class umbra.Filters
local Filters = {}

---@class umbra.Generators
local Generators = {}

---@class umbra.args.perlin: umbra.args.Pass
---@field cell? umbra.Vector|umbra.Input # The size of a cell in pixels: a number or {w, h}. {w, h, d} selects solid (3D) noise, for which `z` is in pixels, and `period`, `origin` and `warp` take three numbers. From above 0 to 1e9. Default: 64.
---@field seed? integer # Selects the random pattern. Default: 0.
---@field z? number|umbra.Input # Changes the pattern smoothly, for animation. Adding 1 gives an entirely new pattern. From -1e9 to 1e9. Default: 0.
---@field period? umbra.Vector # The pattern repeats after this many cells. With 0 it never repeats. From 0 to 1e9. Default: {0, 0}.
---@field origin? umbra.Vector # The index of the cell at the top left. Use it to make chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@field octaves? integer # The number of layers of noise to average, each finer than the last. From 1 to 32. Default: 1.
---@field lacunarity? integer # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@field gain? number|umbra.Input # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@field fractal? "fbm"|"ridged"|"turbulence" # What an octave with the value n contributes: n, (1 - |2n - 1|)^2 or |2n - 1| respectively. Default: "fbm".
---@field warp? umbra.Vector|umbra.Input # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@field position? umbra.Color|umbra.Input # The (x, y, z) at which to evaluate solid noise, instead of the pixel's own position. Default: {0, 0, 0}.

---Gradient noise in 0..1: smooth hills about a cell wide.
---@param cell? umbra.Vector|umbra.Input|umbra.args.perlin # The size of a cell in pixels: a number or {w, h}. {w, h, d} selects solid (3D) noise, for which `z` is in pixels, and `period`, `origin` and `warp` take three numbers. From above 0 to 1e9. Default: 64.
---@param seed? integer|umbra.args.perlin # Selects the random pattern. Default: 0.
---@param z? number|umbra.Input|umbra.args.perlin # Changes the pattern smoothly, for animation. Adding 1 gives an entirely new pattern. From -1e9 to 1e9. Default: 0.
---@param period? umbra.Vector|umbra.args.perlin # The pattern repeats after this many cells. With 0 it never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? umbra.Vector|umbra.args.perlin # The index of the cell at the top left. Use it to make chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@param octaves? integer|umbra.args.perlin # The number of layers of noise to average, each finer than the last. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.perlin # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.Input|umbra.args.perlin # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.perlin # What an octave with the value n contributes: n, (1 - |2n - 1|)^2 or |2n - 1| respectively. Default: "fbm".
---@param warp? umbra.Vector|umbra.Input|umbra.args.perlin # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param position? umbra.Color|umbra.Input|umbra.args.perlin # The (x, y, z) at which to evaluate solid noise, instead of the pixel's own position. Default: {0, 0, 0}.
---@param named? umbra.args.perlin
---@return umbra.Recipe
function Generators:perlin(cell, seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, position, named) end

---Gradient noise in 0..1: smooth hills about a cell wide.
---@param seed? integer|umbra.args.perlin # Selects the random pattern. Default: 0.
---@param z? number|umbra.Input|umbra.args.perlin # Changes the pattern smoothly, for animation. Adding 1 gives an entirely new pattern. From -1e9 to 1e9. Default: 0.
---@param period? umbra.Vector|umbra.args.perlin # The pattern repeats after this many cells. With 0 it never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? umbra.Vector|umbra.args.perlin # The index of the cell at the top left. Use it to make chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@param octaves? integer|umbra.args.perlin # The number of layers of noise to average, each finer than the last. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.perlin # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.Input|umbra.args.perlin # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.perlin # What an octave with the value n contributes: n, (1 - |2n - 1|)^2 or |2n - 1| respectively. Default: "fbm".
---@param warp? umbra.Vector|umbra.Input|umbra.args.perlin # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param position? umbra.Color|umbra.Input|umbra.args.perlin # The (x, y, z) at which to evaluate solid noise, instead of the pixel's own position. Default: {0, 0, 0}.
---@param named? umbra.args.perlin
---@return umbra.Recipe
function Filters:perlin(seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, position, named) end

---@class umbra.args.simplex: umbra.args.Pass
---@field cell? umbra.Vector|umbra.Input # The size of a cell in pixels: a number or {w, h}. {w, h, d} selects solid (3D) noise, for which `z` is in pixels, and `period`, `origin` and `warp` take three numbers. From above 0 to 1e9. Default: 64.
---@field seed? integer # Selects the random pattern. Default: 0.
---@field z? number|umbra.Input # Changes the pattern smoothly, for animation. Adding 1 gives an entirely new pattern. From -1e9 to 1e9. Default: 0.
---@field period? umbra.Vector # The pattern repeats after this many cells. With 0 it never repeats. From 0 to 1e9. Default: {0, 0}.
---@field origin? umbra.Vector # The index of the cell at the top left. Use it to make chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@field octaves? integer # The number of layers of noise to average, each finer than the last. From 1 to 32. Default: 1.
---@field lacunarity? integer # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@field gain? number|umbra.Input # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@field fractal? "fbm"|"ridged"|"turbulence" # What an octave with the value n contributes: n, (1 - |2n - 1|)^2 or |2n - 1| respectively. Default: "fbm".
---@field warp? umbra.Vector|umbra.Input # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@field position? umbra.Color|umbra.Input # The (x, y, z) at which to evaluate solid noise, instead of the pixel's own position. Default: {0, 0, 0}.

---Gradient noise in 0..1, on a grid of triangles. A cell holds two rows of triangles, so it is
---finer than `perlin`, and less aligned with the axes.
---@param cell? umbra.Vector|umbra.Input|umbra.args.simplex # The size of a cell in pixels: a number or {w, h}. {w, h, d} selects solid (3D) noise, for which `z` is in pixels, and `period`, `origin` and `warp` take three numbers. From above 0 to 1e9. Default: 64.
---@param seed? integer|umbra.args.simplex # Selects the random pattern. Default: 0.
---@param z? number|umbra.Input|umbra.args.simplex # Changes the pattern smoothly, for animation. Adding 1 gives an entirely new pattern. From -1e9 to 1e9. Default: 0.
---@param period? umbra.Vector|umbra.args.simplex # The pattern repeats after this many cells. With 0 it never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? umbra.Vector|umbra.args.simplex # The index of the cell at the top left. Use it to make chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@param octaves? integer|umbra.args.simplex # The number of layers of noise to average, each finer than the last. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.simplex # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.Input|umbra.args.simplex # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.simplex # What an octave with the value n contributes: n, (1 - |2n - 1|)^2 or |2n - 1| respectively. Default: "fbm".
---@param warp? umbra.Vector|umbra.Input|umbra.args.simplex # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param position? umbra.Color|umbra.Input|umbra.args.simplex # The (x, y, z) at which to evaluate solid noise, instead of the pixel's own position. Default: {0, 0, 0}.
---@param named? umbra.args.simplex
---@return umbra.Recipe
function Generators:simplex(cell, seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, position, named) end

---Gradient noise in 0..1, on a grid of triangles. A cell holds two rows of triangles, so it is
---finer than `perlin`, and less aligned with the axes.
---@param seed? integer|umbra.args.simplex # Selects the random pattern. Default: 0.
---@param z? number|umbra.Input|umbra.args.simplex # Changes the pattern smoothly, for animation. Adding 1 gives an entirely new pattern. From -1e9 to 1e9. Default: 0.
---@param period? umbra.Vector|umbra.args.simplex # The pattern repeats after this many cells. With 0 it never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? umbra.Vector|umbra.args.simplex # The index of the cell at the top left. Use it to make chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@param octaves? integer|umbra.args.simplex # The number of layers of noise to average, each finer than the last. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.simplex # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.Input|umbra.args.simplex # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.simplex # What an octave with the value n contributes: n, (1 - |2n - 1|)^2 or |2n - 1| respectively. Default: "fbm".
---@param warp? umbra.Vector|umbra.Input|umbra.args.simplex # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param position? umbra.Color|umbra.Input|umbra.args.simplex # The (x, y, z) at which to evaluate solid noise, instead of the pixel's own position. Default: {0, 0, 0}.
---@param named? umbra.args.simplex
---@return umbra.Recipe
function Filters:simplex(seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, position, named) end

---@class umbra.args.value_noise: umbra.args.Pass
---@field cell? umbra.Vector|umbra.Input # The size of a cell in pixels: a number or {w, h}. {w, h, d} selects solid (3D) noise, for which `z` is in pixels, and `period`, `origin` and `warp` take three numbers. From above 0 to 1e9. Default: 64.
---@field seed? integer # Selects the random pattern. Default: 0.
---@field z? number|umbra.Input # Changes the pattern smoothly, for animation. Adding 1 gives an entirely new pattern. From -1e9 to 1e9. Default: 0.
---@field period? umbra.Vector # The pattern repeats after this many cells. With 0 it never repeats. From 0 to 1e9. Default: {0, 0}.
---@field origin? umbra.Vector # The index of the cell at the top left. Use it to make chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@field octaves? integer # The number of layers of noise to average, each finer than the last. From 1 to 32. Default: 1.
---@field lacunarity? integer # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@field gain? number|umbra.Input # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@field fractal? "fbm"|"ridged"|"turbulence" # What an octave with the value n contributes: n, (1 - |2n - 1|)^2 or |2n - 1| respectively. Default: "fbm".
---@field warp? umbra.Vector|umbra.Input # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@field position? umbra.Color|umbra.Input # The (x, y, z) at which to evaluate solid noise, instead of the pixel's own position. Default: {0, 0, 0}.

---A random value in 0..1 at each corner of a cell, blended smoothly between them.
---@param cell? umbra.Vector|umbra.Input|umbra.args.value_noise # The size of a cell in pixels: a number or {w, h}. {w, h, d} selects solid (3D) noise, for which `z` is in pixels, and `period`, `origin` and `warp` take three numbers. From above 0 to 1e9. Default: 64.
---@param seed? integer|umbra.args.value_noise # Selects the random pattern. Default: 0.
---@param z? number|umbra.Input|umbra.args.value_noise # Changes the pattern smoothly, for animation. Adding 1 gives an entirely new pattern. From -1e9 to 1e9. Default: 0.
---@param period? umbra.Vector|umbra.args.value_noise # The pattern repeats after this many cells. With 0 it never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? umbra.Vector|umbra.args.value_noise # The index of the cell at the top left. Use it to make chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@param octaves? integer|umbra.args.value_noise # The number of layers of noise to average, each finer than the last. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.value_noise # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.Input|umbra.args.value_noise # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.value_noise # What an octave with the value n contributes: n, (1 - |2n - 1|)^2 or |2n - 1| respectively. Default: "fbm".
---@param warp? umbra.Vector|umbra.Input|umbra.args.value_noise # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param position? umbra.Color|umbra.Input|umbra.args.value_noise # The (x, y, z) at which to evaluate solid noise, instead of the pixel's own position. Default: {0, 0, 0}.
---@param named? umbra.args.value_noise
---@return umbra.Recipe
function Generators:value_noise(cell, seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, position, named) end

---A random value in 0..1 at each corner of a cell, blended smoothly between them.
---@param seed? integer|umbra.args.value_noise # Selects the random pattern. Default: 0.
---@param z? number|umbra.Input|umbra.args.value_noise # Changes the pattern smoothly, for animation. Adding 1 gives an entirely new pattern. From -1e9 to 1e9. Default: 0.
---@param period? umbra.Vector|umbra.args.value_noise # The pattern repeats after this many cells. With 0 it never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? umbra.Vector|umbra.args.value_noise # The index of the cell at the top left. Use it to make chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@param octaves? integer|umbra.args.value_noise # The number of layers of noise to average, each finer than the last. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.value_noise # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.Input|umbra.args.value_noise # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.value_noise # What an octave with the value n contributes: n, (1 - |2n - 1|)^2 or |2n - 1| respectively. Default: "fbm".
---@param warp? umbra.Vector|umbra.Input|umbra.args.value_noise # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param position? umbra.Color|umbra.Input|umbra.args.value_noise # The (x, y, z) at which to evaluate solid noise, instead of the pixel's own position. Default: {0, 0, 0}.
---@param named? umbra.args.value_noise
---@return umbra.Recipe
function Filters:value_noise(seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, position, named) end

---@class umbra.args.white_noise: umbra.args.Pass
---@field seed? integer # Selects the random pattern. Default: 0.

---An independent random value in 0..1 for each pixel. Each slice of a volume gets different values.
---@param seed? integer|umbra.args.white_noise # Selects the random pattern. Default: 0.
---@param named? umbra.args.white_noise
---@return umbra.Recipe
function Generators:white_noise(seed, named) end

---@class umbra.args.worley: umbra.args.Pass
---@field cell? umbra.Vector|umbra.Input # The size of a cell in pixels: a number or {w, h}. {w, h, d} selects solid (3D) noise, for which `z` is in pixels, and `period`, `origin` and `warp` take three numbers. From above 0 to 1e9. Default: 64.
---@field seed? integer # Selects the random pattern. Default: 0.
---@field z? number|umbra.Input # Moves each point within its cell, for animation. The motion repeats with a period of 1. From -1e9 to 1e9. Default: 0.
---@field period? umbra.Vector # The pattern repeats after this many cells. With 0 it never repeats. From 0 to 1e9. Default: {0, 0}.
---@field origin? umbra.Vector # The index of the cell at the top left. Use it to make chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@field octaves? integer # The number of layers of noise to average, each finer than the last. From 1 to 32. Default: 1.
---@field lacunarity? integer # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@field gain? number|umbra.Input # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@field fractal? "fbm"|"ridged"|"turbulence" # What an octave with the value n contributes: n, (1 - |2n - 1|)^2 or |2n - 1| respectively. Default: "fbm".
---@field warp? umbra.Vector|umbra.Input # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@field output? "f1"|"f2"|"edge"|"cell" # `"f1"` is the distance to the nearest point, `"f2"` the distance to the second nearest, and `"edge"` is f2 - f1. `"cell"` is a random value in 0..1 that identifies the nearest point. Default: "f1".
---@field metric? "euclidean"|"manhattan"|"chebyshev" # How distance is measured. Default: "euclidean".
---@field jitter? number|umbra.Input # How far a point may stray from its cell's centre. With 0 it stays there, and with 1 it may be anywhere in the cell. From 0 to 1. Default: 1.
---@field points? "grid"|"poisson" # `"grid"` puts one point in each cell. `"poisson"` puts in a Poisson-distributed number, 1 on average and at most 8. Default: "grid".
---@field position? umbra.Color|umbra.Input # The (x, y, z) at which to evaluate solid noise, instead of the pixel's own position. Default: {0, 0, 0}.

---Cellular noise: the distance, in cells, to the nearest of a set of random points. The result is
---at most 2 with grid points and at most 3 with Poisson points. The nearest distance, f1, is seldom
---above 1.
---@param cell? umbra.Vector|umbra.Input|umbra.args.worley # The size of a cell in pixels: a number or {w, h}. {w, h, d} selects solid (3D) noise, for which `z` is in pixels, and `period`, `origin` and `warp` take three numbers. From above 0 to 1e9. Default: 64.
---@param seed? integer|umbra.args.worley # Selects the random pattern. Default: 0.
---@param z? number|umbra.Input|umbra.args.worley # Moves each point within its cell, for animation. The motion repeats with a period of 1. From -1e9 to 1e9. Default: 0.
---@param period? umbra.Vector|umbra.args.worley # The pattern repeats after this many cells. With 0 it never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? umbra.Vector|umbra.args.worley # The index of the cell at the top left. Use it to make chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@param octaves? integer|umbra.args.worley # The number of layers of noise to average, each finer than the last. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.worley # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.Input|umbra.args.worley # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.worley # What an octave with the value n contributes: n, (1 - |2n - 1|)^2 or |2n - 1| respectively. Default: "fbm".
---@param warp? umbra.Vector|umbra.Input|umbra.args.worley # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param output? "f1"|"f2"|"edge"|"cell"|umbra.args.worley # `"f1"` is the distance to the nearest point, `"f2"` the distance to the second nearest, and `"edge"` is f2 - f1. `"cell"` is a random value in 0..1 that identifies the nearest point. Default: "f1".
---@param metric? "euclidean"|"manhattan"|"chebyshev"|umbra.args.worley # How distance is measured. Default: "euclidean".
---@param jitter? number|umbra.Input|umbra.args.worley # How far a point may stray from its cell's centre. With 0 it stays there, and with 1 it may be anywhere in the cell. From 0 to 1. Default: 1.
---@param points? "grid"|"poisson"|umbra.args.worley # `"grid"` puts one point in each cell. `"poisson"` puts in a Poisson-distributed number, 1 on average and at most 8. Default: "grid".
---@param position? umbra.Color|umbra.Input|umbra.args.worley # The (x, y, z) at which to evaluate solid noise, instead of the pixel's own position. Default: {0, 0, 0}.
---@param named? umbra.args.worley
---@return umbra.Recipe
function Generators:worley(cell, seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, output, metric, jitter, points, position, named) end

---Cellular noise: the distance, in cells, to the nearest of a set of random points. The result is
---at most 2 with grid points and at most 3 with Poisson points. The nearest distance, f1, is seldom
---above 1.
---@param seed? integer|umbra.args.worley # Selects the random pattern. Default: 0.
---@param z? number|umbra.Input|umbra.args.worley # Moves each point within its cell, for animation. The motion repeats with a period of 1. From -1e9 to 1e9. Default: 0.
---@param period? umbra.Vector|umbra.args.worley # The pattern repeats after this many cells. With 0 it never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? umbra.Vector|umbra.args.worley # The index of the cell at the top left. Use it to make chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@param octaves? integer|umbra.args.worley # The number of layers of noise to average, each finer than the last. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.worley # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.Input|umbra.args.worley # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.worley # What an octave with the value n contributes: n, (1 - |2n - 1|)^2 or |2n - 1| respectively. Default: "fbm".
---@param warp? umbra.Vector|umbra.Input|umbra.args.worley # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param output? "f1"|"f2"|"edge"|"cell"|umbra.args.worley # `"f1"` is the distance to the nearest point, `"f2"` the distance to the second nearest, and `"edge"` is f2 - f1. `"cell"` is a random value in 0..1 that identifies the nearest point. Default: "f1".
---@param metric? "euclidean"|"manhattan"|"chebyshev"|umbra.args.worley # How distance is measured. Default: "euclidean".
---@param jitter? number|umbra.Input|umbra.args.worley # How far a point may stray from its cell's centre. With 0 it stays there, and with 1 it may be anywhere in the cell. From 0 to 1. Default: 1.
---@param points? "grid"|"poisson"|umbra.args.worley # `"grid"` puts one point in each cell. `"poisson"` puts in a Poisson-distributed number, 1 on average and at most 8. Default: "grid".
---@param position? umbra.Color|umbra.Input|umbra.args.worley # The (x, y, z) at which to evaluate solid noise, instead of the pixel's own position. Default: {0, 0, 0}.
---@param named? umbra.args.worley
---@return umbra.Recipe
function Filters:worley(seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, output, metric, jitter, points, position, named) end
