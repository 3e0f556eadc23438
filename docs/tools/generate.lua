-- Writes what is made from the kernel files and the performance page, below the current folder.
-- With --check it writes nothing, and fails if any of it is stale.
package.path = arg[0]:gsub("docs/tools/generate.lua$", "") .. "?.lua;" .. package.path
local umbra = require "umbra"
local Output = require "docs.tools.output"
local chart = require "docs.tools.chart"
local definitions = require "docs.tools.definitions"
local families = require "docs.tools.families"
local pictures = require "docs.tools.pictures"
local reference = require "docs.tools.reference"

local PAGES, PICTURES, TYPES = "docs/kernels", "docs/images/kernels", "lua_module/types"

local only_check = arg[1] == "--check"
if #arg > (only_check and 1 or 0) then
  io.stderr:write "usage: ./dev docs [--check]\n"
  os.exit(2)
end

local gpu = umbra.context()
local output, library = Output.new(".", only_check), families.of(gpu)

-- The examples read the photo as it is stored, so that every device starts from the same bytes.
local photo = output:picture(PICTURES .. "/photo.png", gpu, pictures.photo(gpu))

output:text("docs/images/speed.svg", chart.of(assert(io.open "docs/performance.md"):read "a"))
output:text(PAGES .. ".md", reference.index(library))
output:text(TYPES .. "/common.lua", definitions.common(library))
for _, family in ipairs(library) do
  output:text(("%s/%s.md"):format(PAGES, family.name), reference.page(family))
  output:text(("%s/%s.lua"):format(TYPES, family.name), definitions.of(family))
  for _, kernel in ipairs(family.kernels) do
    output:picture(("%s/%s.png"):format(PICTURES, kernel.name), gpu, pictures.of_example(kernel, gpu, photo))
  end
end
for _, folder in ipairs { PAGES, PICTURES, TYPES } do
  output:sweep(folder)
end

for _, path in ipairs(output.stale) do
  print((only_check and "stale: " or "updated: ") .. path)
end
if only_check and #output.stale > 0 then
  io.stderr:write "the generated docs are stale: run ./dev docs\n"
  os.exit(1, true)
end
