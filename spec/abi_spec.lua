-- The library's soname must change when a public struct does.
local support = require "spec.support"

-- By UMBRA_ABI, the checksum of the structs' declarations. Add an entry, and never change a released one.
local CHECKSUMS = { ["1"] = "3813058898", ["2"] = "2249261273" }

describe("the public structs", function()
  it("are those that the soname stands for", function()
    local _, headers = support.shell "cat $(ls core/include/umbra/*.h lua_module/include/umbra/*.h | LC_ALL=C sort)"
    local structs = {}
    for struct in headers:gsub("/%*.-%*/", ""):gmatch "typedef struct [%w_]+ %b{}" do
      structs[#structs + 1] = struct:gsub("%s", "")
    end
    local _, sum = support.shell("cksum <" .. support.write_file(support.folder() .. "/structs", table.concat(structs)))
    assert.equal(CHECKSUMS[headers:match "#define UMBRA_ABI (%d+)"], sum:match "%d+")
  end)
end)
