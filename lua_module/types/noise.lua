---@meta
-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead.
-- luacheck: ignore

---@class umbra.Filters
local Filters = {}

---@class umbra.Generators
local Generators = {}

---@class umbra.args.perlin: umbra.args.Pass
---@field cell? umbra.Vector|umbra.Input # The size of a cell in pixels: a number or {w, h}. With {w, h, d} the noise is solid: `z` is then in pixels, and `period`, `origin` and `warp` take three numbers. From above 0 to 1e9. Default: 64.
---@field seed? integer # Picks the picture. Default: 0.
---@field z? number|umbra.Input # Animates smoothly; 1 further on, the picture is a new one. From -1e9 to 1e9. Default: 0.
---@field period? umbra.Vector # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@field origin? umbra.Vector # The cell at the top left, for chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@field octaves? integer # How many ever finer layers to average. From 1 to 32. Default: 1.
---@field lacunarity? integer # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@field gain? number|umbra.Input # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@field fractal? "fbm"|"ridged"|"turbulence" # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@field warp? umbra.Vector|umbra.Input # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@field position? umbra.Color|umbra.Input # Where to read solid noise, in place of the pixel's own (x, y, z). Default: {0, 0, 0}.

---Gradient noise in 0..1: smooth hills about a cell wide.
---@param cell? umbra.Vector|umbra.Input|umbra.args.perlin # The size of a cell in pixels: a number or {w, h}. With {w, h, d} the noise is solid: `z` is then in pixels, and `period`, `origin` and `warp` take three numbers. From above 0 to 1e9. Default: 64.
---@param seed? integer|umbra.args.perlin # Picks the picture. Default: 0.
---@param z? number|umbra.Input|umbra.args.perlin # Animates smoothly; 1 further on, the picture is a new one. From -1e9 to 1e9. Default: 0.
---@param period? umbra.Vector|umbra.args.perlin # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? umbra.Vector|umbra.args.perlin # The cell at the top left, for chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@param octaves? integer|umbra.args.perlin # How many ever finer layers to average. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.perlin # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.Input|umbra.args.perlin # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.perlin # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@param warp? umbra.Vector|umbra.Input|umbra.args.perlin # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param position? umbra.Color|umbra.Input|umbra.args.perlin # Where to read solid noise, in place of the pixel's own (x, y, z). Default: {0, 0, 0}.
---@param named? umbra.args.perlin
---@return umbra.Recipe
function Generators:perlin(cell, seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, position, named) end

---Gradient noise in 0..1: smooth hills about a cell wide.
---@param seed? integer|umbra.args.perlin # Picks the picture. Default: 0.
---@param z? number|umbra.Input|umbra.args.perlin # Animates smoothly; 1 further on, the picture is a new one. From -1e9 to 1e9. Default: 0.
---@param period? umbra.Vector|umbra.args.perlin # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? umbra.Vector|umbra.args.perlin # The cell at the top left, for chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@param octaves? integer|umbra.args.perlin # How many ever finer layers to average. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.perlin # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.Input|umbra.args.perlin # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.perlin # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@param warp? umbra.Vector|umbra.Input|umbra.args.perlin # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param position? umbra.Color|umbra.Input|umbra.args.perlin # Where to read solid noise, in place of the pixel's own (x, y, z). Default: {0, 0, 0}.
---@param named? umbra.args.perlin
---@return umbra.Recipe
function Filters:perlin(seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, position, named) end

---@class umbra.args.simplex: umbra.args.Pass
---@field cell? umbra.Vector|umbra.Input # The size of a cell in pixels: a number or {w, h}. With {w, h, d} the noise is solid: `z` is then in pixels, and `period`, `origin` and `warp` take three numbers. From above 0 to 1e9. Default: 64.
---@field seed? integer # Picks the picture. Default: 0.
---@field z? number|umbra.Input # Animates smoothly; 1 further on, the picture is a new one. From -1e9 to 1e9. Default: 0.
---@field period? umbra.Vector # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@field origin? umbra.Vector # The cell at the top left, for chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@field octaves? integer # How many ever finer layers to average. From 1 to 32. Default: 1.
---@field lacunarity? integer # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@field gain? number|umbra.Input # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@field fractal? "fbm"|"ridged"|"turbulence" # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@field warp? umbra.Vector|umbra.Input # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@field position? umbra.Color|umbra.Input # Where to read solid noise, in place of the pixel's own (x, y, z). Default: {0, 0, 0}.

---Gradient noise in 0..1 on triangles, two rows of them a cell: finer than perlin, and less square.
---@param cell? umbra.Vector|umbra.Input|umbra.args.simplex # The size of a cell in pixels: a number or {w, h}. With {w, h, d} the noise is solid: `z` is then in pixels, and `period`, `origin` and `warp` take three numbers. From above 0 to 1e9. Default: 64.
---@param seed? integer|umbra.args.simplex # Picks the picture. Default: 0.
---@param z? number|umbra.Input|umbra.args.simplex # Animates smoothly; 1 further on, the picture is a new one. From -1e9 to 1e9. Default: 0.
---@param period? umbra.Vector|umbra.args.simplex # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? umbra.Vector|umbra.args.simplex # The cell at the top left, for chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@param octaves? integer|umbra.args.simplex # How many ever finer layers to average. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.simplex # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.Input|umbra.args.simplex # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.simplex # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@param warp? umbra.Vector|umbra.Input|umbra.args.simplex # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param position? umbra.Color|umbra.Input|umbra.args.simplex # Where to read solid noise, in place of the pixel's own (x, y, z). Default: {0, 0, 0}.
---@param named? umbra.args.simplex
---@return umbra.Recipe
function Generators:simplex(cell, seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, position, named) end

---Gradient noise in 0..1 on triangles, two rows of them a cell: finer than perlin, and less square.
---@param seed? integer|umbra.args.simplex # Picks the picture. Default: 0.
---@param z? number|umbra.Input|umbra.args.simplex # Animates smoothly; 1 further on, the picture is a new one. From -1e9 to 1e9. Default: 0.
---@param period? umbra.Vector|umbra.args.simplex # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? umbra.Vector|umbra.args.simplex # The cell at the top left, for chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@param octaves? integer|umbra.args.simplex # How many ever finer layers to average. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.simplex # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.Input|umbra.args.simplex # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.simplex # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@param warp? umbra.Vector|umbra.Input|umbra.args.simplex # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param position? umbra.Color|umbra.Input|umbra.args.simplex # Where to read solid noise, in place of the pixel's own (x, y, z). Default: {0, 0, 0}.
---@param named? umbra.args.simplex
---@return umbra.Recipe
function Filters:simplex(seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, position, named) end

---@class umbra.args.value_noise: umbra.args.Pass
---@field cell? umbra.Vector|umbra.Input # The size of a cell in pixels: a number or {w, h}. With {w, h, d} the noise is solid: `z` is then in pixels, and `period`, `origin` and `warp` take three numbers. From above 0 to 1e9. Default: 64.
---@field seed? integer # Picks the picture. Default: 0.
---@field z? number|umbra.Input # Animates smoothly; 1 further on, the picture is a new one. From -1e9 to 1e9. Default: 0.
---@field period? umbra.Vector # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@field origin? umbra.Vector # The cell at the top left, for chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@field octaves? integer # How many ever finer layers to average. From 1 to 32. Default: 1.
---@field lacunarity? integer # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@field gain? number|umbra.Input # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@field fractal? "fbm"|"ridged"|"turbulence" # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@field warp? umbra.Vector|umbra.Input # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@field position? umbra.Color|umbra.Input # Where to read solid noise, in place of the pixel's own (x, y, z). Default: {0, 0, 0}.

---A random value in 0..1 at each corner of a cell, blended smoothly between them.
---@param cell? umbra.Vector|umbra.Input|umbra.args.value_noise # The size of a cell in pixels: a number or {w, h}. With {w, h, d} the noise is solid: `z` is then in pixels, and `period`, `origin` and `warp` take three numbers. From above 0 to 1e9. Default: 64.
---@param seed? integer|umbra.args.value_noise # Picks the picture. Default: 0.
---@param z? number|umbra.Input|umbra.args.value_noise # Animates smoothly; 1 further on, the picture is a new one. From -1e9 to 1e9. Default: 0.
---@param period? umbra.Vector|umbra.args.value_noise # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? umbra.Vector|umbra.args.value_noise # The cell at the top left, for chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@param octaves? integer|umbra.args.value_noise # How many ever finer layers to average. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.value_noise # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.Input|umbra.args.value_noise # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.value_noise # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@param warp? umbra.Vector|umbra.Input|umbra.args.value_noise # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param position? umbra.Color|umbra.Input|umbra.args.value_noise # Where to read solid noise, in place of the pixel's own (x, y, z). Default: {0, 0, 0}.
---@param named? umbra.args.value_noise
---@return umbra.Recipe
function Generators:value_noise(cell, seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, position, named) end

---A random value in 0..1 at each corner of a cell, blended smoothly between them.
---@param seed? integer|umbra.args.value_noise # Picks the picture. Default: 0.
---@param z? number|umbra.Input|umbra.args.value_noise # Animates smoothly; 1 further on, the picture is a new one. From -1e9 to 1e9. Default: 0.
---@param period? umbra.Vector|umbra.args.value_noise # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? umbra.Vector|umbra.args.value_noise # The cell at the top left, for chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@param octaves? integer|umbra.args.value_noise # How many ever finer layers to average. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.value_noise # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.Input|umbra.args.value_noise # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.value_noise # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@param warp? umbra.Vector|umbra.Input|umbra.args.value_noise # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param position? umbra.Color|umbra.Input|umbra.args.value_noise # Where to read solid noise, in place of the pixel's own (x, y, z). Default: {0, 0, 0}.
---@param named? umbra.args.value_noise
---@return umbra.Recipe
function Filters:value_noise(seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, position, named) end

---@class umbra.args.white_noise: umbra.args.Pass
---@field seed? integer # Picks the picture. Default: 0.

---An independent random value in 0..1 for each pixel, of a volume too.
---@param seed? integer|umbra.args.white_noise # Picks the picture. Default: 0.
---@param named? umbra.args.white_noise
---@return umbra.Recipe
function Generators:white_noise(seed, named) end

---@class umbra.args.worley: umbra.args.Pass
---@field cell? umbra.Vector|umbra.Input # The size of a cell in pixels: a number or {w, h}. With {w, h, d} the noise is solid: `z` is then in pixels, and `period`, `origin` and `warp` take three numbers. From above 0 to 1e9. Default: 64.
---@field seed? integer # Picks the picture. Default: 0.
---@field z? number|umbra.Input # Moves each point within its cell, looping every 1. From -1e9 to 1e9. Default: 0.
---@field period? umbra.Vector # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@field origin? umbra.Vector # The cell at the top left, for chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@field octaves? integer # How many ever finer layers to average. From 1 to 32. Default: 1.
---@field lacunarity? integer # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@field gain? number|umbra.Input # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@field fractal? "fbm"|"ridged"|"turbulence" # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@field warp? umbra.Vector|umbra.Input # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@field output? "f1"|"f2"|"edge"|"cell" # The nearest distance, the second, f2 - f1, or a value in 0..1 for each point. Default: "f1".
---@field metric? "euclidean"|"manhattan"|"chebyshev" # How distance is measured. Default: "euclidean".
---@field jitter? number|umbra.Input # How much of its cell a point may be in; 0 is the middle. From 0 to 1. Default: 1.
---@field points? "grid"|"poisson" # One point a cell, or a Poisson count of mean 1, up to 8. Default: "grid".
---@field position? umbra.Color|umbra.Input # Where to read solid noise, in place of the pixel's own (x, y, z). Default: {0, 0, 0}.

---Cellular noise: the distance, in cells, to the nearest of some scattered points. It is at most 2
---with grid points and 3 with Poisson ones, and f1 is seldom above 1.
---@param cell? umbra.Vector|umbra.Input|umbra.args.worley # The size of a cell in pixels: a number or {w, h}. With {w, h, d} the noise is solid: `z` is then in pixels, and `period`, `origin` and `warp` take three numbers. From above 0 to 1e9. Default: 64.
---@param seed? integer|umbra.args.worley # Picks the picture. Default: 0.
---@param z? number|umbra.Input|umbra.args.worley # Moves each point within its cell, looping every 1. From -1e9 to 1e9. Default: 0.
---@param period? umbra.Vector|umbra.args.worley # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? umbra.Vector|umbra.args.worley # The cell at the top left, for chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@param octaves? integer|umbra.args.worley # How many ever finer layers to average. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.worley # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.Input|umbra.args.worley # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.worley # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@param warp? umbra.Vector|umbra.Input|umbra.args.worley # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param output? "f1"|"f2"|"edge"|"cell"|umbra.args.worley # The nearest distance, the second, f2 - f1, or a value in 0..1 for each point. Default: "f1".
---@param metric? "euclidean"|"manhattan"|"chebyshev"|umbra.args.worley # How distance is measured. Default: "euclidean".
---@param jitter? number|umbra.Input|umbra.args.worley # How much of its cell a point may be in; 0 is the middle. From 0 to 1. Default: 1.
---@param points? "grid"|"poisson"|umbra.args.worley # One point a cell, or a Poisson count of mean 1, up to 8. Default: "grid".
---@param position? umbra.Color|umbra.Input|umbra.args.worley # Where to read solid noise, in place of the pixel's own (x, y, z). Default: {0, 0, 0}.
---@param named? umbra.args.worley
---@return umbra.Recipe
function Generators:worley(cell, seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, output, metric, jitter, points, position, named) end

---Cellular noise: the distance, in cells, to the nearest of some scattered points. It is at most 2
---with grid points and 3 with Poisson ones, and f1 is seldom above 1.
---@param seed? integer|umbra.args.worley # Picks the picture. Default: 0.
---@param z? number|umbra.Input|umbra.args.worley # Moves each point within its cell, looping every 1. From -1e9 to 1e9. Default: 0.
---@param period? umbra.Vector|umbra.args.worley # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? umbra.Vector|umbra.args.worley # The cell at the top left, for chunks of an endless map. From -2e9 to 2e9. Default: {0, 0}.
---@param octaves? integer|umbra.args.worley # How many ever finer layers to average. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.worley # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.Input|umbra.args.worley # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.worley # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@param warp? umbra.Vector|umbra.Input|umbra.args.worley # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param output? "f1"|"f2"|"edge"|"cell"|umbra.args.worley # The nearest distance, the second, f2 - f1, or a value in 0..1 for each point. Default: "f1".
---@param metric? "euclidean"|"manhattan"|"chebyshev"|umbra.args.worley # How distance is measured. Default: "euclidean".
---@param jitter? number|umbra.Input|umbra.args.worley # How much of its cell a point may be in; 0 is the middle. From 0 to 1. Default: 1.
---@param points? "grid"|"poisson"|umbra.args.worley # One point a cell, or a Poisson count of mean 1, up to 8. Default: "grid".
---@param position? umbra.Color|umbra.Input|umbra.args.worley # Where to read solid noise, in place of the pixel's own (x, y, z). Default: {0, 0, 0}.
---@param named? umbra.args.worley
---@return umbra.Recipe
function Filters:worley(seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, output, metric, jitter, points, position, named) end
