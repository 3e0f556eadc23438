-- Colour by the formulas of ITU-R BT.2100, BT.2087 and BT.2390, and of IEC 61966-2-1, in double precision.
-- Light is relative to a reference white of 203 nits.
local color = {}

function color.each(curve, rgb)
  return { curve(rgb[1]), curve(rgb[2]), curve(rgb[3]) }
end

function color.to_linear(value)
  return value > 0.04045 and ((value + 0.055) / 1.055) ^ 2.4 or value / 12.92
end

function color.to_srgb(light)
  return light > 0.0031308 and 1.055 * light ^ (1 / 2.4) - 0.055 or 12.92 * light
end

function color.from_pq(signal)
  local root = signal ^ (1 / 78.84375)
  return (math.max(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root)) ^ (1 / 0.1593017578125) * 10000 / 203
end

function color.to_pq(light)
  local power = (light * 203 / 10000) ^ 0.1593017578125
  return ((0.8359375 + 18.8515625 * power) / (1 + 18.6875 * power)) ^ 78.84375
end

-- On the reference display of 1,000 nits.
function color.from_hlg(signal)
  local scene = color.each(function(value)
    return value <= 0.5 and value ^ 2 / 3 or (math.exp((value - 0.55991073) / 0.17883277) + 0.28466892) / 12
  end, signal)
  local gain = 1000 / 203 * (0.2627 * scene[1] + 0.678 * scene[2] + 0.0593 * scene[3]) ^ 0.2
  return color.each(function(light) return gain * light end, scene)
end

-- The published matrices from linear light in each set of primaries to BT.709's.
local MATRICES = {
  bt2020 = { { 1.660491, -0.587641, -0.07285 }, { -0.12455, 1.1329, -0.008349 }, { -0.018151, -0.100579, 1.11873 } },
  p3 = { { 1.22494, -0.22494, 0 }, { -0.042057, 1.042057, 0 }, { -0.019638, -0.078636, 1.098274 } },
  adobe = { { 1.398356, -0.398356, 0 }, { 0, 1, 0 }, { 0, -0.042929, 1.042929 } },
  acescg = { { 1.705051, -0.621792, -0.083259 }, { -0.130256, 1.140805, -0.010548 },
    { -0.024003, -0.128969, 1.152972 } },
}

function color.to_bt709(primaries, rgb)
  return color.each(function(row) return row[1] * rgb[1] + row[2] * rgb[2] + row[3] * rgb[3] end, MATRICES[primaries])
end

-- The light, in BT.709's primaries, that a signal of each profile stands for.
color.light_of = {
  srgb = function(signal) return color.each(color.to_linear, signal) end,
  p3 = function(signal) return color.to_bt709("p3", color.each(color.to_linear, signal)) end,
  adobe = function(signal)
    return color.to_bt709("adobe", color.each(function(value) return value ^ (563 / 256) end, signal))
  end,
  pq = function(signal) return color.to_bt709("bt2020", color.each(color.from_pq, signal)) end,
  hlg = function(signal) return color.to_bt709("bt2020", color.from_hlg(signal)) end,
}

-- The EETF, between two peaks in nits, with black at 0.
function color.map_tone(light, source, target)
  local white = color.to_pq(source / 203)
  local level, top = math.min(color.to_pq(light) / white, 1), color.to_pq(target / 203) / white
  local knee = 1.5 * top - 0.5
  if level < knee then
    return light
  end
  local t = (level - knee) / (1 - knee)
  return color.from_pq(white * ((2 * t ^ 3 - 3 * t ^ 2 + 1) * knee + (t ^ 3 - 2 * t ^ 2 + t) * (1 - knee)
    + (3 * t ^ 2 - 2 * t ^ 3) * top))
end

return color
