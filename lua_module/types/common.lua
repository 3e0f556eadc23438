---@meta
-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead.
-- luacheck: ignore

---@alias umbra.Input umbra.Image|umbra.Recipe
---@alias umbra.Vector number|number[]
---@alias umbra.Color number|number[]|string

---@class umbra.args.Pass
---@field dst? umbra.Image In `encode`, the image to write. Without it the result is a transient.
---@field size? integer[] {width, height}, where no input gives one.

---@class umbra.args.SamplingPass: umbra.args.Pass
---@field edge? "clamp"|"wrap"|"mirror"|"clear" What lies beyond the image.
---@field filter? "linear"|"nearest" What lies between its pixels.

---@class umbra.kernels.abs: umbra.Kernel
---@field encode fun(self: umbra.kernels.abs, cb: umbra.CommandBuffer, args?: umbra.args.abs): umbra.Image

---@class umbra.kernels.add: umbra.Kernel
---@field encode fun(self: umbra.kernels.add, cb: umbra.CommandBuffer, args?: umbra.args.add): umbra.Image

---@class umbra.kernels.atan: umbra.Kernel
---@field encode fun(self: umbra.kernels.atan, cb: umbra.CommandBuffer, args?: umbra.args.atan): umbra.Image

---@class umbra.kernels.ceil: umbra.Kernel
---@field encode fun(self: umbra.kernels.ceil, cb: umbra.CommandBuffer, args?: umbra.args.ceil): umbra.Image

---@class umbra.kernels.channel: umbra.Kernel
---@field encode fun(self: umbra.kernels.channel, cb: umbra.CommandBuffer, args?: umbra.args.channel): umbra.Image

---@class umbra.kernels.clamp: umbra.Kernel
---@field encode fun(self: umbra.kernels.clamp, cb: umbra.CommandBuffer, args?: umbra.args.clamp): umbra.Image

---@class umbra.kernels.combine: umbra.Kernel
---@field encode fun(self: umbra.kernels.combine, cb: umbra.CommandBuffer, args?: umbra.args.combine): umbra.Image

---@class umbra.kernels.cos: umbra.Kernel
---@field encode fun(self: umbra.kernels.cos, cb: umbra.CommandBuffer, args?: umbra.args.cos): umbra.Image

---@class umbra.kernels.divide: umbra.Kernel
---@field encode fun(self: umbra.kernels.divide, cb: umbra.CommandBuffer, args?: umbra.args.divide): umbra.Image

---@class umbra.kernels.equal: umbra.Kernel
---@field encode fun(self: umbra.kernels.equal, cb: umbra.CommandBuffer, args?: umbra.args.equal): umbra.Image

---@class umbra.kernels.exp: umbra.Kernel
---@field encode fun(self: umbra.kernels.exp, cb: umbra.CommandBuffer, args?: umbra.args.exp): umbra.Image

---@class umbra.kernels.floor: umbra.Kernel
---@field encode fun(self: umbra.kernels.floor, cb: umbra.CommandBuffer, args?: umbra.args.floor): umbra.Image

---@class umbra.kernels.fract: umbra.Kernel
---@field encode fun(self: umbra.kernels.fract, cb: umbra.CommandBuffer, args?: umbra.args.fract): umbra.Image

---@class umbra.kernels.greater: umbra.Kernel
---@field encode fun(self: umbra.kernels.greater, cb: umbra.CommandBuffer, args?: umbra.args.greater): umbra.Image

---@class umbra.kernels.length: umbra.Kernel
---@field encode fun(self: umbra.kernels.length, cb: umbra.CommandBuffer, args?: umbra.args.length): umbra.Image

---@class umbra.kernels.less: umbra.Kernel
---@field encode fun(self: umbra.kernels.less, cb: umbra.CommandBuffer, args?: umbra.args.less): umbra.Image

---@class umbra.kernels.log: umbra.Kernel
---@field encode fun(self: umbra.kernels.log, cb: umbra.CommandBuffer, args?: umbra.args.log): umbra.Image

---@class umbra.kernels.max: umbra.Kernel
---@field encode fun(self: umbra.kernels.max, cb: umbra.CommandBuffer, args?: umbra.args.max): umbra.Image

---@class umbra.kernels.min: umbra.Kernel
---@field encode fun(self: umbra.kernels.min, cb: umbra.CommandBuffer, args?: umbra.args.min): umbra.Image

---@class umbra.kernels.mix: umbra.Kernel
---@field encode fun(self: umbra.kernels.mix, cb: umbra.CommandBuffer, args?: umbra.args.mix): umbra.Image

---@class umbra.kernels.mod: umbra.Kernel
---@field encode fun(self: umbra.kernels.mod, cb: umbra.CommandBuffer, args?: umbra.args.mod): umbra.Image

---@class umbra.kernels.multiply: umbra.Kernel
---@field encode fun(self: umbra.kernels.multiply, cb: umbra.CommandBuffer, args?: umbra.args.multiply): umbra.Image

---@class umbra.kernels.pow: umbra.Kernel
---@field encode fun(self: umbra.kernels.pow, cb: umbra.CommandBuffer, args?: umbra.args.pow): umbra.Image

---@class umbra.kernels.remap: umbra.Kernel
---@field encode fun(self: umbra.kernels.remap, cb: umbra.CommandBuffer, args?: umbra.args.remap): umbra.Image

---@class umbra.kernels.round: umbra.Kernel
---@field encode fun(self: umbra.kernels.round, cb: umbra.CommandBuffer, args?: umbra.args.round): umbra.Image

---@class umbra.kernels.select: umbra.Kernel
---@field encode fun(self: umbra.kernels.select, cb: umbra.CommandBuffer, args?: umbra.args.select): umbra.Image

---@class umbra.kernels.sign: umbra.Kernel
---@field encode fun(self: umbra.kernels.sign, cb: umbra.CommandBuffer, args?: umbra.args.sign): umbra.Image

---@class umbra.kernels.sin: umbra.Kernel
---@field encode fun(self: umbra.kernels.sin, cb: umbra.CommandBuffer, args?: umbra.args.sin): umbra.Image

---@class umbra.kernels.smoothstep: umbra.Kernel
---@field encode fun(self: umbra.kernels.smoothstep, cb: umbra.CommandBuffer, args?: umbra.args.smoothstep): umbra.Image

---@class umbra.kernels.sqrt: umbra.Kernel
---@field encode fun(self: umbra.kernels.sqrt, cb: umbra.CommandBuffer, args?: umbra.args.sqrt): umbra.Image

---@class umbra.kernels.subtract: umbra.Kernel
---@field encode fun(self: umbra.kernels.subtract, cb: umbra.CommandBuffer, args?: umbra.args.subtract): umbra.Image

---@class umbra.kernels.blend: umbra.Kernel
---@field encode fun(self: umbra.kernels.blend, cb: umbra.CommandBuffer, args?: umbra.args.blend): umbra.Image

---@class umbra.kernels.brightness: umbra.Kernel
---@field encode fun(self: umbra.kernels.brightness, cb: umbra.CommandBuffer, args?: umbra.args.brightness): umbra.Image

---@class umbra.kernels.chroma_key: umbra.Kernel
---@field encode fun(self: umbra.kernels.chroma_key, cb: umbra.CommandBuffer, args?: umbra.args.chroma_key): umbra.Image

---@class umbra.kernels.color_matrix: umbra.Kernel
---@field encode fun(self: umbra.kernels.color_matrix, cb: umbra.CommandBuffer, args?: umbra.args.color_matrix): umbra.Image

---@class umbra.kernels.contrast: umbra.Kernel
---@field encode fun(self: umbra.kernels.contrast, cb: umbra.CommandBuffer, args?: umbra.args.contrast): umbra.Image

---@class umbra.kernels.curves: umbra.Kernel
---@field encode fun(self: umbra.kernels.curves, cb: umbra.CommandBuffer, args?: umbra.args.curves): umbra.Image

---@class umbra.kernels.dither: umbra.Kernel
---@field encode fun(self: umbra.kernels.dither, cb: umbra.CommandBuffer, args?: umbra.args.dither): umbra.Image

---@class umbra.kernels.equalize: umbra.Kernel
---@field encode fun(self: umbra.kernels.equalize, cb: umbra.CommandBuffer, args?: umbra.args.equalize): umbra.Image

---@class umbra.kernels.exposure: umbra.Kernel
---@field encode fun(self: umbra.kernels.exposure, cb: umbra.CommandBuffer, args?: umbra.args.exposure): umbra.Image

---@class umbra.kernels.from_hsv: umbra.Kernel
---@field encode fun(self: umbra.kernels.from_hsv, cb: umbra.CommandBuffer, args?: umbra.args.from_hsv): umbra.Image

---@class umbra.kernels.from_lab: umbra.Kernel
---@field encode fun(self: umbra.kernels.from_lab, cb: umbra.CommandBuffer, args?: umbra.args.from_lab): umbra.Image

---@class umbra.kernels.from_oklab: umbra.Kernel
---@field encode fun(self: umbra.kernels.from_oklab, cb: umbra.CommandBuffer, args?: umbra.args.from_oklab): umbra.Image

---@class umbra.kernels.from_ycbcr: umbra.Kernel
---@field encode fun(self: umbra.kernels.from_ycbcr, cb: umbra.CommandBuffer, args?: umbra.args.from_ycbcr): umbra.Image

---@class umbra.kernels.gamma: umbra.Kernel
---@field encode fun(self: umbra.kernels.gamma, cb: umbra.CommandBuffer, args?: umbra.args.gamma): umbra.Image

---@class umbra.kernels.grain: umbra.Kernel
---@field encode fun(self: umbra.kernels.grain, cb: umbra.CommandBuffer, args?: umbra.args.grain): umbra.Image

---@class umbra.kernels.grayscale: umbra.Kernel
---@field encode fun(self: umbra.kernels.grayscale, cb: umbra.CommandBuffer, args?: umbra.args.grayscale): umbra.Image

---@class umbra.kernels.hue: umbra.Kernel
---@field encode fun(self: umbra.kernels.hue, cb: umbra.CommandBuffer, args?: umbra.args.hue): umbra.Image

---@class umbra.kernels.invert: umbra.Kernel
---@field encode fun(self: umbra.kernels.invert, cb: umbra.CommandBuffer, args?: umbra.args.invert): umbra.Image

---@class umbra.kernels.levels: umbra.Kernel
---@field encode fun(self: umbra.kernels.levels, cb: umbra.CommandBuffer, args?: umbra.args.levels): umbra.Image

---@class umbra.kernels.lut: umbra.Kernel
---@field encode fun(self: umbra.kernels.lut, cb: umbra.CommandBuffer, args?: umbra.args.lut): umbra.Image

---@class umbra.kernels.opacity: umbra.Kernel
---@field encode fun(self: umbra.kernels.opacity, cb: umbra.CommandBuffer, args?: umbra.args.opacity): umbra.Image

---@class umbra.kernels.posterize: umbra.Kernel
---@field encode fun(self: umbra.kernels.posterize, cb: umbra.CommandBuffer, args?: umbra.args.posterize): umbra.Image

---@class umbra.kernels.premultiply: umbra.Kernel
---@field encode fun(self: umbra.kernels.premultiply, cb: umbra.CommandBuffer, args?: umbra.args.premultiply): umbra.Image

---@class umbra.kernels.ramp: umbra.Kernel
---@field encode fun(self: umbra.kernels.ramp, cb: umbra.CommandBuffer, args?: umbra.args.ramp): umbra.Image

---@class umbra.kernels.recolor: umbra.Kernel
---@field encode fun(self: umbra.kernels.recolor, cb: umbra.CommandBuffer, args?: umbra.args.recolor): umbra.Image

---@class umbra.kernels.saturation: umbra.Kernel
---@field encode fun(self: umbra.kernels.saturation, cb: umbra.CommandBuffer, args?: umbra.args.saturation): umbra.Image

---@class umbra.kernels.threshold: umbra.Kernel
---@field encode fun(self: umbra.kernels.threshold, cb: umbra.CommandBuffer, args?: umbra.args.threshold): umbra.Image

---@class umbra.kernels.tint: umbra.Kernel
---@field encode fun(self: umbra.kernels.tint, cb: umbra.CommandBuffer, args?: umbra.args.tint): umbra.Image

---@class umbra.kernels.to_hsv: umbra.Kernel
---@field encode fun(self: umbra.kernels.to_hsv, cb: umbra.CommandBuffer, args?: umbra.args.to_hsv): umbra.Image

---@class umbra.kernels.to_lab: umbra.Kernel
---@field encode fun(self: umbra.kernels.to_lab, cb: umbra.CommandBuffer, args?: umbra.args.to_lab): umbra.Image

---@class umbra.kernels.to_linear: umbra.Kernel
---@field encode fun(self: umbra.kernels.to_linear, cb: umbra.CommandBuffer, args?: umbra.args.to_linear): umbra.Image

---@class umbra.kernels.to_oklab: umbra.Kernel
---@field encode fun(self: umbra.kernels.to_oklab, cb: umbra.CommandBuffer, args?: umbra.args.to_oklab): umbra.Image

---@class umbra.kernels.to_srgb: umbra.Kernel
---@field encode fun(self: umbra.kernels.to_srgb, cb: umbra.CommandBuffer, args?: umbra.args.to_srgb): umbra.Image

---@class umbra.kernels.to_ycbcr: umbra.Kernel
---@field encode fun(self: umbra.kernels.to_ycbcr, cb: umbra.CommandBuffer, args?: umbra.args.to_ycbcr): umbra.Image

---@class umbra.kernels.tonemap: umbra.Kernel
---@field encode fun(self: umbra.kernels.tonemap, cb: umbra.CommandBuffer, args?: umbra.args.tonemap): umbra.Image

---@class umbra.kernels.unpremultiply: umbra.Kernel
---@field encode fun(self: umbra.kernels.unpremultiply, cb: umbra.CommandBuffer, args?: umbra.args.unpremultiply): umbra.Image

---@class umbra.kernels.vignette: umbra.Kernel
---@field encode fun(self: umbra.kernels.vignette, cb: umbra.CommandBuffer, args?: umbra.args.vignette): umbra.Image

---@class umbra.kernels.white_balance: umbra.Kernel
---@field encode fun(self: umbra.kernels.white_balance, cb: umbra.CommandBuffer, args?: umbra.args.white_balance): umbra.Image

---@class umbra.kernels.bilateral: umbra.Kernel
---@field encode fun(self: umbra.kernels.bilateral, cb: umbra.CommandBuffer, args?: umbra.args.bilateral): umbra.Image

---@class umbra.kernels.bloom: umbra.Kernel
---@field encode fun(self: umbra.kernels.bloom, cb: umbra.CommandBuffer, args?: umbra.args.bloom): umbra.Image

---@class umbra.kernels.blur: umbra.Kernel
---@field encode fun(self: umbra.kernels.blur, cb: umbra.CommandBuffer, args?: umbra.args.blur): umbra.Image

---@class umbra.kernels.box_blur: umbra.Kernel
---@field encode fun(self: umbra.kernels.box_blur, cb: umbra.CommandBuffer, args?: umbra.args.box_blur): umbra.Image

---@class umbra.kernels.canny: umbra.Kernel
---@field encode fun(self: umbra.kernels.canny, cb: umbra.CommandBuffer, args?: umbra.args.canny): umbra.Image

---@class umbra.kernels.convolve: umbra.Kernel
---@field encode fun(self: umbra.kernels.convolve, cb: umbra.CommandBuffer, args?: umbra.args.convolve): umbra.Image

---@class umbra.kernels.dilate: umbra.Kernel
---@field encode fun(self: umbra.kernels.dilate, cb: umbra.CommandBuffer, args?: umbra.args.dilate): umbra.Image

---@class umbra.kernels.displace: umbra.Kernel
---@field encode fun(self: umbra.kernels.displace, cb: umbra.CommandBuffer, args?: umbra.args.displace): umbra.Image

---@class umbra.kernels.erode: umbra.Kernel
---@field encode fun(self: umbra.kernels.erode, cb: umbra.CommandBuffer, args?: umbra.args.erode): umbra.Image

---@class umbra.kernels.fft: umbra.Kernel
---@field encode fun(self: umbra.kernels.fft, cb: umbra.CommandBuffer, args?: umbra.args.fft): umbra.Image

---@class umbra.kernels.fxaa: umbra.Kernel
---@field encode fun(self: umbra.kernels.fxaa, cb: umbra.CommandBuffer, args?: umbra.args.fxaa): umbra.Image

---@class umbra.kernels.guided: umbra.Kernel
---@field encode fun(self: umbra.kernels.guided, cb: umbra.CommandBuffer, args?: umbra.args.guided): umbra.Image

---@class umbra.kernels.inverse_fft: umbra.Kernel
---@field encode fun(self: umbra.kernels.inverse_fft, cb: umbra.CommandBuffer, args?: umbra.args.inverse_fft): umbra.Image

---@class umbra.kernels.median: umbra.Kernel
---@field encode fun(self: umbra.kernels.median, cb: umbra.CommandBuffer, args?: umbra.args.median): umbra.Image

---@class umbra.kernels.motion_blur: umbra.Kernel
---@field encode fun(self: umbra.kernels.motion_blur, cb: umbra.CommandBuffer, args?: umbra.args.motion_blur): umbra.Image

---@class umbra.kernels.normal_map: umbra.Kernel
---@field encode fun(self: umbra.kernels.normal_map, cb: umbra.CommandBuffer, args?: umbra.args.normal_map): umbra.Image

---@class umbra.kernels.pixelate: umbra.Kernel
---@field encode fun(self: umbra.kernels.pixelate, cb: umbra.CommandBuffer, args?: umbra.args.pixelate): umbra.Image

---@class umbra.kernels.scan: umbra.Kernel
---@field encode fun(self: umbra.kernels.scan, cb: umbra.CommandBuffer, args?: umbra.args.scan): umbra.Image

---@class umbra.kernels.sharpen: umbra.Kernel
---@field encode fun(self: umbra.kernels.sharpen, cb: umbra.CommandBuffer, args?: umbra.args.sharpen): umbra.Image

---@class umbra.kernels.sobel: umbra.Kernel
---@field encode fun(self: umbra.kernels.sobel, cb: umbra.CommandBuffer, args?: umbra.args.sobel): umbra.Image

---@class umbra.kernels.checker: umbra.Kernel
---@field encode fun(self: umbra.kernels.checker, cb: umbra.CommandBuffer, args?: umbra.args.checker): umbra.Image

---@class umbra.kernels.gradient: umbra.Kernel
---@field encode fun(self: umbra.kernels.gradient, cb: umbra.CommandBuffer, args?: umbra.args.gradient): umbra.Image

---@class umbra.kernels.solid: umbra.Kernel
---@field encode fun(self: umbra.kernels.solid, cb: umbra.CommandBuffer, args?: umbra.args.solid): umbra.Image

---@class umbra.kernels.uv: umbra.Kernel
---@field encode fun(self: umbra.kernels.uv, cb: umbra.CommandBuffer, args?: umbra.args.uv): umbra.Image

---@class umbra.kernels.xy: umbra.Kernel
---@field encode fun(self: umbra.kernels.xy, cb: umbra.CommandBuffer, args?: umbra.args.xy): umbra.Image

---@class umbra.kernels.around: umbra.Kernel
---@field encode fun(self: umbra.kernels.around, cb: umbra.CommandBuffer, args?: umbra.args.around): umbra.Image

---@class umbra.kernels.crop: umbra.Kernel
---@field encode fun(self: umbra.kernels.crop, cb: umbra.CommandBuffer, args?: umbra.args.crop): umbra.Image

---@class umbra.kernels.flip: umbra.Kernel
---@field encode fun(self: umbra.kernels.flip, cb: umbra.CommandBuffer, args?: umbra.args.flip): umbra.Image

---@class umbra.kernels.mirror: umbra.Kernel
---@field encode fun(self: umbra.kernels.mirror, cb: umbra.CommandBuffer, args?: umbra.args.mirror): umbra.Image

---@class umbra.kernels.montage: umbra.Kernel
---@field encode fun(self: umbra.kernels.montage, cb: umbra.CommandBuffer, args?: umbra.args.montage): umbra.Image

---@class umbra.kernels.nine_slice: umbra.Kernel
---@field encode fun(self: umbra.kernels.nine_slice, cb: umbra.CommandBuffer, args?: umbra.args.nine_slice): umbra.Image

---@class umbra.kernels.pad: umbra.Kernel
---@field encode fun(self: umbra.kernels.pad, cb: umbra.CommandBuffer, args?: umbra.args.pad): umbra.Image

---@class umbra.kernels.perspective: umbra.Kernel
---@field encode fun(self: umbra.kernels.perspective, cb: umbra.CommandBuffer, args?: umbra.args.perspective): umbra.Image

---@class umbra.kernels.place: umbra.Kernel
---@field encode fun(self: umbra.kernels.place, cb: umbra.CommandBuffer, args?: umbra.args.place): umbra.Image

---@class umbra.kernels.resize: umbra.Kernel
---@field encode fun(self: umbra.kernels.resize, cb: umbra.CommandBuffer, args?: umbra.args.resize): umbra.Image

---@class umbra.kernels.rotate: umbra.Kernel
---@field encode fun(self: umbra.kernels.rotate, cb: umbra.CommandBuffer, args?: umbra.args.rotate): umbra.Image

---@class umbra.kernels.scatter: umbra.Kernel
---@field encode fun(self: umbra.kernels.scatter, cb: umbra.CommandBuffer, args?: umbra.args.scatter): umbra.Image

---@class umbra.kernels.tile: umbra.Kernel
---@field encode fun(self: umbra.kernels.tile, cb: umbra.CommandBuffer, args?: umbra.args.tile): umbra.Image

---@class umbra.kernels.transform: umbra.Kernel
---@field encode fun(self: umbra.kernels.transform, cb: umbra.CommandBuffer, args?: umbra.args.transform): umbra.Image

---@class umbra.kernels.bleed: umbra.Kernel
---@field encode fun(self: umbra.kernels.bleed, cb: umbra.CommandBuffer, args?: umbra.args.bleed): umbra.Image

---@class umbra.kernels.bricks: umbra.Kernel
---@field encode fun(self: umbra.kernels.bricks, cb: umbra.CommandBuffer, args?: umbra.args.bricks): umbra.Image

---@class umbra.kernels.curvature: umbra.Kernel
---@field encode fun(self: umbra.kernels.curvature, cb: umbra.CommandBuffer, args?: umbra.args.curvature): umbra.Image

---@class umbra.kernels.occlusion: umbra.Kernel
---@field encode fun(self: umbra.kernels.occlusion, cb: umbra.CommandBuffer, args?: umbra.args.occlusion): umbra.Image

---@class umbra.kernels.slope_blur: umbra.Kernel
---@field encode fun(self: umbra.kernels.slope_blur, cb: umbra.CommandBuffer, args?: umbra.args.slope_blur): umbra.Image

---@class umbra.kernels.compare: umbra.Kernel
---@field encode fun(self: umbra.kernels.compare, cb: umbra.CommandBuffer, args?: umbra.args.compare): umbra.Buffer

---@class umbra.kernels.deviation: umbra.Kernel
---@field encode fun(self: umbra.kernels.deviation, cb: umbra.CommandBuffer, args?: umbra.args.deviation): umbra.Image

---@class umbra.kernels.histogram: umbra.Kernel
---@field encode fun(self: umbra.kernels.histogram, cb: umbra.CommandBuffer, args?: umbra.args.histogram): umbra.Buffer

---@class umbra.kernels.label: umbra.Kernel
---@field encode fun(self: umbra.kernels.label, cb: umbra.CommandBuffer, args?: umbra.args.label): umbra.Image

---@class umbra.kernels.maximum: umbra.Kernel
---@field encode fun(self: umbra.kernels.maximum, cb: umbra.CommandBuffer, args?: umbra.args.maximum): umbra.Image

---@class umbra.kernels.mean: umbra.Kernel
---@field encode fun(self: umbra.kernels.mean, cb: umbra.CommandBuffer, args?: umbra.args.mean): umbra.Image

---@class umbra.kernels.measure: umbra.Kernel
---@field encode fun(self: umbra.kernels.measure, cb: umbra.CommandBuffer, args?: umbra.args.measure): umbra.Buffer

---@class umbra.kernels.minimum: umbra.Kernel
---@field encode fun(self: umbra.kernels.minimum, cb: umbra.CommandBuffer, args?: umbra.args.minimum): umbra.Image

---@class umbra.kernels.normalize: umbra.Kernel
---@field encode fun(self: umbra.kernels.normalize, cb: umbra.CommandBuffer, args?: umbra.args.normalize): umbra.Image

---@class umbra.kernels.percentile: umbra.Kernel
---@field encode fun(self: umbra.kernels.percentile, cb: umbra.CommandBuffer, args?: umbra.args.percentile): umbra.Image

---@class umbra.kernels.regions: umbra.Kernel
---@field encode fun(self: umbra.kernels.regions, cb: umbra.CommandBuffer, args?: umbra.args.regions): umbra.Buffer

---@class umbra.kernels.sort: umbra.Kernel
---@field encode fun(self: umbra.kernels.sort, cb: umbra.CommandBuffer, args?: umbra.args.sort): umbra.Buffer

---@class umbra.kernels.perlin: umbra.Kernel
---@field encode fun(self: umbra.kernels.perlin, cb: umbra.CommandBuffer, args?: umbra.args.perlin): umbra.Image

---@class umbra.kernels.simplex: umbra.Kernel
---@field encode fun(self: umbra.kernels.simplex, cb: umbra.CommandBuffer, args?: umbra.args.simplex): umbra.Image

---@class umbra.kernels.value_noise: umbra.Kernel
---@field encode fun(self: umbra.kernels.value_noise, cb: umbra.CommandBuffer, args?: umbra.args.value_noise): umbra.Image

---@class umbra.kernels.white_noise: umbra.Kernel
---@field encode fun(self: umbra.kernels.white_noise, cb: umbra.CommandBuffer, args?: umbra.args.white_noise): umbra.Image

---@class umbra.kernels.worley: umbra.Kernel
---@field encode fun(self: umbra.kernels.worley, cb: umbra.CommandBuffer, args?: umbra.args.worley): umbra.Image

---@class umbra.kernels.demosaic: umbra.Kernel
---@field encode fun(self: umbra.kernels.demosaic, cb: umbra.CommandBuffer, args?: umbra.args.demosaic): umbra.Image

---@class umbra.kernels.denoise: umbra.Kernel
---@field encode fun(self: umbra.kernels.denoise, cb: umbra.CommandBuffer, args?: umbra.args.denoise): umbra.Image

---@class umbra.kernels.inpaint: umbra.Kernel
---@field encode fun(self: umbra.kernels.inpaint, cb: umbra.CommandBuffer, args?: umbra.args.inpaint): umbra.Image

---@class umbra.kernels.lens_blur: umbra.Kernel
---@field encode fun(self: umbra.kernels.lens_blur, cb: umbra.CommandBuffer, args?: umbra.args.lens_blur): umbra.Image

---@class umbra.kernels.local_contrast: umbra.Kernel
---@field encode fun(self: umbra.kernels.local_contrast, cb: umbra.CommandBuffer, args?: umbra.args.local_contrast): umbra.Image

---@class umbra.kernels.merge_exposures: umbra.Kernel
---@field encode fun(self: umbra.kernels.merge_exposures, cb: umbra.CommandBuffer, args?: umbra.args.merge_exposures): umbra.Image

---@class umbra.kernels.undistort: umbra.Kernel
---@field encode fun(self: umbra.kernels.undistort, cb: umbra.CommandBuffer, args?: umbra.args.undistort): umbra.Image

---@class umbra.kernels.arc: umbra.Kernel
---@field encode fun(self: umbra.kernels.arc, cb: umbra.CommandBuffer, args?: umbra.args.arc): umbra.Image

---@class umbra.kernels.bezier: umbra.Kernel
---@field encode fun(self: umbra.kernels.bezier, cb: umbra.CommandBuffer, args?: umbra.args.bezier): umbra.Image

---@class umbra.kernels.box: umbra.Kernel
---@field encode fun(self: umbra.kernels.box, cb: umbra.CommandBuffer, args?: umbra.args.box): umbra.Image

---@class umbra.kernels.circle: umbra.Kernel
---@field encode fun(self: umbra.kernels.circle, cb: umbra.CommandBuffer, args?: umbra.args.circle): umbra.Image

---@class umbra.kernels.cut: umbra.Kernel
---@field encode fun(self: umbra.kernels.cut, cb: umbra.CommandBuffer, args?: umbra.args.cut): umbra.Image

---@class umbra.kernels.distance: umbra.Kernel
---@field encode fun(self: umbra.kernels.distance, cb: umbra.CommandBuffer, args?: umbra.args.distance): umbra.Image

---@class umbra.kernels.ellipse: umbra.Kernel
---@field encode fun(self: umbra.kernels.ellipse, cb: umbra.CommandBuffer, args?: umbra.args.ellipse): umbra.Image

---@class umbra.kernels.fill: umbra.Kernel
---@field encode fun(self: umbra.kernels.fill, cb: umbra.CommandBuffer, args?: umbra.args.fill): umbra.Image

---@class umbra.kernels.glow: umbra.Kernel
---@field encode fun(self: umbra.kernels.glow, cb: umbra.CommandBuffer, args?: umbra.args.glow): umbra.Image

---@class umbra.kernels.grow: umbra.Kernel
---@field encode fun(self: umbra.kernels.grow, cb: umbra.CommandBuffer, args?: umbra.args.grow): umbra.Image

---@class umbra.kernels.intersect: umbra.Kernel
---@field encode fun(self: umbra.kernels.intersect, cb: umbra.CommandBuffer, args?: umbra.args.intersect): umbra.Image

---@class umbra.kernels.outline: umbra.Kernel
---@field encode fun(self: umbra.kernels.outline, cb: umbra.CommandBuffer, args?: umbra.args.outline): umbra.Image

---@class umbra.kernels.path: umbra.Kernel
---@field encode fun(self: umbra.kernels.path, cb: umbra.CommandBuffer, args?: umbra.args.path): umbra.Image

---@class umbra.kernels.polygon: umbra.Kernel
---@field encode fun(self: umbra.kernels.polygon, cb: umbra.CommandBuffer, args?: umbra.args.polygon): umbra.Image

---@class umbra.kernels.segment: umbra.Kernel
---@field encode fun(self: umbra.kernels.segment, cb: umbra.CommandBuffer, args?: umbra.args.segment): umbra.Image

---@class umbra.kernels.star: umbra.Kernel
---@field encode fun(self: umbra.kernels.star, cb: umbra.CommandBuffer, args?: umbra.args.star): umbra.Image

---@class umbra.kernels.stroke: umbra.Kernel
---@field encode fun(self: umbra.kernels.stroke, cb: umbra.CommandBuffer, args?: umbra.args.stroke): umbra.Image

---@class umbra.kernels.text: umbra.Kernel
---@field encode fun(self: umbra.kernels.text, cb: umbra.CommandBuffer, args?: umbra.args.text): umbra.Image

---@class umbra.kernels.union: umbra.Kernel
---@field encode fun(self: umbra.kernels.union, cb: umbra.CommandBuffer, args?: umbra.args.union): umbra.Image

---@class umbra.kernels.compress: umbra.Kernel
---@field encode fun(self: umbra.kernels.compress, cb: umbra.CommandBuffer, args?: umbra.args.compress): umbra.Buffer

---@class umbra.kernels.direction: umbra.Kernel
---@field encode fun(self: umbra.kernels.direction, cb: umbra.CommandBuffer, args?: umbra.args.direction): umbra.Image

---@class umbra.kernels.flatten: umbra.Kernel
---@field encode fun(self: umbra.kernels.flatten, cb: umbra.CommandBuffer, args?: umbra.args.flatten): umbra.Image

---@class umbra.kernels.from_cube: umbra.Kernel
---@field encode fun(self: umbra.kernels.from_cube, cb: umbra.CommandBuffer, args?: umbra.args.from_cube): umbra.Image

---@class umbra.kernels.mips: umbra.Kernel
---@field encode fun(self: umbra.kernels.mips, cb: umbra.CommandBuffer, args?: umbra.args.mips): umbra.Image

---@class umbra.kernels.prefilter: umbra.Kernel
---@field encode fun(self: umbra.kernels.prefilter, cb: umbra.CommandBuffer, args?: umbra.args.prefilter): umbra.Image

---@class umbra.kernels.stack: umbra.Kernel
---@field encode fun(self: umbra.kernels.stack, cb: umbra.CommandBuffer, args?: umbra.args.stack): umbra.Image

---@class umbra.kernels.to_cube: umbra.Kernel
---@field encode fun(self: umbra.kernels.to_cube, cb: umbra.CommandBuffer, args?: umbra.args.to_cube): umbra.Image

---@class umbra.kernels.align: umbra.Kernel
---@field encode fun(self: umbra.kernels.align, cb: umbra.CommandBuffer, args?: umbra.args.align): umbra.Image

---@class umbra.kernels.binarize: umbra.Kernel
---@field encode fun(self: umbra.kernels.binarize, cb: umbra.CommandBuffer, args?: umbra.args.binarize): umbra.Image

---@class umbra.kernels.corners: umbra.Kernel
---@field encode fun(self: umbra.kernels.corners, cb: umbra.CommandBuffer, args?: umbra.args.corners): umbra.Image

---@class umbra.kernels.match: umbra.Kernel
---@field encode fun(self: umbra.kernels.match, cb: umbra.CommandBuffer, args?: umbra.args.match): umbra.Image

---@class umbra.kernels.peaks: umbra.Kernel
---@field encode fun(self: umbra.kernels.peaks, cb: umbra.CommandBuffer, args?: umbra.args.peaks): umbra.Buffer

---@class umbra.Context
---@field kernel fun(self: umbra.Context, name: "abs"): umbra.kernels.abs
---@field kernel fun(self: umbra.Context, name: "add"): umbra.kernels.add
---@field kernel fun(self: umbra.Context, name: "atan"): umbra.kernels.atan
---@field kernel fun(self: umbra.Context, name: "ceil"): umbra.kernels.ceil
---@field kernel fun(self: umbra.Context, name: "channel"): umbra.kernels.channel
---@field kernel fun(self: umbra.Context, name: "clamp"): umbra.kernels.clamp
---@field kernel fun(self: umbra.Context, name: "combine"): umbra.kernels.combine
---@field kernel fun(self: umbra.Context, name: "cos"): umbra.kernels.cos
---@field kernel fun(self: umbra.Context, name: "divide"): umbra.kernels.divide
---@field kernel fun(self: umbra.Context, name: "equal"): umbra.kernels.equal
---@field kernel fun(self: umbra.Context, name: "exp"): umbra.kernels.exp
---@field kernel fun(self: umbra.Context, name: "floor"): umbra.kernels.floor
---@field kernel fun(self: umbra.Context, name: "fract"): umbra.kernels.fract
---@field kernel fun(self: umbra.Context, name: "greater"): umbra.kernels.greater
---@field kernel fun(self: umbra.Context, name: "length"): umbra.kernels.length
---@field kernel fun(self: umbra.Context, name: "less"): umbra.kernels.less
---@field kernel fun(self: umbra.Context, name: "log"): umbra.kernels.log
---@field kernel fun(self: umbra.Context, name: "max"): umbra.kernels.max
---@field kernel fun(self: umbra.Context, name: "min"): umbra.kernels.min
---@field kernel fun(self: umbra.Context, name: "mix"): umbra.kernels.mix
---@field kernel fun(self: umbra.Context, name: "mod"): umbra.kernels.mod
---@field kernel fun(self: umbra.Context, name: "multiply"): umbra.kernels.multiply
---@field kernel fun(self: umbra.Context, name: "pow"): umbra.kernels.pow
---@field kernel fun(self: umbra.Context, name: "remap"): umbra.kernels.remap
---@field kernel fun(self: umbra.Context, name: "round"): umbra.kernels.round
---@field kernel fun(self: umbra.Context, name: "select"): umbra.kernels.select
---@field kernel fun(self: umbra.Context, name: "sign"): umbra.kernels.sign
---@field kernel fun(self: umbra.Context, name: "sin"): umbra.kernels.sin
---@field kernel fun(self: umbra.Context, name: "smoothstep"): umbra.kernels.smoothstep
---@field kernel fun(self: umbra.Context, name: "sqrt"): umbra.kernels.sqrt
---@field kernel fun(self: umbra.Context, name: "subtract"): umbra.kernels.subtract
---@field kernel fun(self: umbra.Context, name: "blend"): umbra.kernels.blend
---@field kernel fun(self: umbra.Context, name: "brightness"): umbra.kernels.brightness
---@field kernel fun(self: umbra.Context, name: "chroma_key"): umbra.kernels.chroma_key
---@field kernel fun(self: umbra.Context, name: "color_matrix"): umbra.kernels.color_matrix
---@field kernel fun(self: umbra.Context, name: "contrast"): umbra.kernels.contrast
---@field kernel fun(self: umbra.Context, name: "curves"): umbra.kernels.curves
---@field kernel fun(self: umbra.Context, name: "dither"): umbra.kernels.dither
---@field kernel fun(self: umbra.Context, name: "equalize"): umbra.kernels.equalize
---@field kernel fun(self: umbra.Context, name: "exposure"): umbra.kernels.exposure
---@field kernel fun(self: umbra.Context, name: "from_hsv"): umbra.kernels.from_hsv
---@field kernel fun(self: umbra.Context, name: "from_lab"): umbra.kernels.from_lab
---@field kernel fun(self: umbra.Context, name: "from_oklab"): umbra.kernels.from_oklab
---@field kernel fun(self: umbra.Context, name: "from_ycbcr"): umbra.kernels.from_ycbcr
---@field kernel fun(self: umbra.Context, name: "gamma"): umbra.kernels.gamma
---@field kernel fun(self: umbra.Context, name: "grain"): umbra.kernels.grain
---@field kernel fun(self: umbra.Context, name: "grayscale"): umbra.kernels.grayscale
---@field kernel fun(self: umbra.Context, name: "hue"): umbra.kernels.hue
---@field kernel fun(self: umbra.Context, name: "invert"): umbra.kernels.invert
---@field kernel fun(self: umbra.Context, name: "levels"): umbra.kernels.levels
---@field kernel fun(self: umbra.Context, name: "lut"): umbra.kernels.lut
---@field kernel fun(self: umbra.Context, name: "opacity"): umbra.kernels.opacity
---@field kernel fun(self: umbra.Context, name: "posterize"): umbra.kernels.posterize
---@field kernel fun(self: umbra.Context, name: "premultiply"): umbra.kernels.premultiply
---@field kernel fun(self: umbra.Context, name: "ramp"): umbra.kernels.ramp
---@field kernel fun(self: umbra.Context, name: "recolor"): umbra.kernels.recolor
---@field kernel fun(self: umbra.Context, name: "saturation"): umbra.kernels.saturation
---@field kernel fun(self: umbra.Context, name: "threshold"): umbra.kernels.threshold
---@field kernel fun(self: umbra.Context, name: "tint"): umbra.kernels.tint
---@field kernel fun(self: umbra.Context, name: "to_hsv"): umbra.kernels.to_hsv
---@field kernel fun(self: umbra.Context, name: "to_lab"): umbra.kernels.to_lab
---@field kernel fun(self: umbra.Context, name: "to_linear"): umbra.kernels.to_linear
---@field kernel fun(self: umbra.Context, name: "to_oklab"): umbra.kernels.to_oklab
---@field kernel fun(self: umbra.Context, name: "to_srgb"): umbra.kernels.to_srgb
---@field kernel fun(self: umbra.Context, name: "to_ycbcr"): umbra.kernels.to_ycbcr
---@field kernel fun(self: umbra.Context, name: "tonemap"): umbra.kernels.tonemap
---@field kernel fun(self: umbra.Context, name: "unpremultiply"): umbra.kernels.unpremultiply
---@field kernel fun(self: umbra.Context, name: "vignette"): umbra.kernels.vignette
---@field kernel fun(self: umbra.Context, name: "white_balance"): umbra.kernels.white_balance
---@field kernel fun(self: umbra.Context, name: "bilateral"): umbra.kernels.bilateral
---@field kernel fun(self: umbra.Context, name: "bloom"): umbra.kernels.bloom
---@field kernel fun(self: umbra.Context, name: "blur"): umbra.kernels.blur
---@field kernel fun(self: umbra.Context, name: "box_blur"): umbra.kernels.box_blur
---@field kernel fun(self: umbra.Context, name: "canny"): umbra.kernels.canny
---@field kernel fun(self: umbra.Context, name: "convolve"): umbra.kernels.convolve
---@field kernel fun(self: umbra.Context, name: "dilate"): umbra.kernels.dilate
---@field kernel fun(self: umbra.Context, name: "displace"): umbra.kernels.displace
---@field kernel fun(self: umbra.Context, name: "erode"): umbra.kernels.erode
---@field kernel fun(self: umbra.Context, name: "fft"): umbra.kernels.fft
---@field kernel fun(self: umbra.Context, name: "fxaa"): umbra.kernels.fxaa
---@field kernel fun(self: umbra.Context, name: "guided"): umbra.kernels.guided
---@field kernel fun(self: umbra.Context, name: "inverse_fft"): umbra.kernels.inverse_fft
---@field kernel fun(self: umbra.Context, name: "median"): umbra.kernels.median
---@field kernel fun(self: umbra.Context, name: "motion_blur"): umbra.kernels.motion_blur
---@field kernel fun(self: umbra.Context, name: "normal_map"): umbra.kernels.normal_map
---@field kernel fun(self: umbra.Context, name: "pixelate"): umbra.kernels.pixelate
---@field kernel fun(self: umbra.Context, name: "scan"): umbra.kernels.scan
---@field kernel fun(self: umbra.Context, name: "sharpen"): umbra.kernels.sharpen
---@field kernel fun(self: umbra.Context, name: "sobel"): umbra.kernels.sobel
---@field kernel fun(self: umbra.Context, name: "checker"): umbra.kernels.checker
---@field kernel fun(self: umbra.Context, name: "gradient"): umbra.kernels.gradient
---@field kernel fun(self: umbra.Context, name: "solid"): umbra.kernels.solid
---@field kernel fun(self: umbra.Context, name: "uv"): umbra.kernels.uv
---@field kernel fun(self: umbra.Context, name: "xy"): umbra.kernels.xy
---@field kernel fun(self: umbra.Context, name: "around"): umbra.kernels.around
---@field kernel fun(self: umbra.Context, name: "crop"): umbra.kernels.crop
---@field kernel fun(self: umbra.Context, name: "flip"): umbra.kernels.flip
---@field kernel fun(self: umbra.Context, name: "mirror"): umbra.kernels.mirror
---@field kernel fun(self: umbra.Context, name: "montage"): umbra.kernels.montage
---@field kernel fun(self: umbra.Context, name: "nine_slice"): umbra.kernels.nine_slice
---@field kernel fun(self: umbra.Context, name: "pad"): umbra.kernels.pad
---@field kernel fun(self: umbra.Context, name: "perspective"): umbra.kernels.perspective
---@field kernel fun(self: umbra.Context, name: "place"): umbra.kernels.place
---@field kernel fun(self: umbra.Context, name: "resize"): umbra.kernels.resize
---@field kernel fun(self: umbra.Context, name: "rotate"): umbra.kernels.rotate
---@field kernel fun(self: umbra.Context, name: "scatter"): umbra.kernels.scatter
---@field kernel fun(self: umbra.Context, name: "tile"): umbra.kernels.tile
---@field kernel fun(self: umbra.Context, name: "transform"): umbra.kernels.transform
---@field kernel fun(self: umbra.Context, name: "bleed"): umbra.kernels.bleed
---@field kernel fun(self: umbra.Context, name: "bricks"): umbra.kernels.bricks
---@field kernel fun(self: umbra.Context, name: "curvature"): umbra.kernels.curvature
---@field kernel fun(self: umbra.Context, name: "occlusion"): umbra.kernels.occlusion
---@field kernel fun(self: umbra.Context, name: "slope_blur"): umbra.kernels.slope_blur
---@field kernel fun(self: umbra.Context, name: "compare"): umbra.kernels.compare
---@field kernel fun(self: umbra.Context, name: "deviation"): umbra.kernels.deviation
---@field kernel fun(self: umbra.Context, name: "histogram"): umbra.kernels.histogram
---@field kernel fun(self: umbra.Context, name: "label"): umbra.kernels.label
---@field kernel fun(self: umbra.Context, name: "maximum"): umbra.kernels.maximum
---@field kernel fun(self: umbra.Context, name: "mean"): umbra.kernels.mean
---@field kernel fun(self: umbra.Context, name: "measure"): umbra.kernels.measure
---@field kernel fun(self: umbra.Context, name: "minimum"): umbra.kernels.minimum
---@field kernel fun(self: umbra.Context, name: "normalize"): umbra.kernels.normalize
---@field kernel fun(self: umbra.Context, name: "percentile"): umbra.kernels.percentile
---@field kernel fun(self: umbra.Context, name: "regions"): umbra.kernels.regions
---@field kernel fun(self: umbra.Context, name: "sort"): umbra.kernels.sort
---@field kernel fun(self: umbra.Context, name: "perlin"): umbra.kernels.perlin
---@field kernel fun(self: umbra.Context, name: "simplex"): umbra.kernels.simplex
---@field kernel fun(self: umbra.Context, name: "value_noise"): umbra.kernels.value_noise
---@field kernel fun(self: umbra.Context, name: "white_noise"): umbra.kernels.white_noise
---@field kernel fun(self: umbra.Context, name: "worley"): umbra.kernels.worley
---@field kernel fun(self: umbra.Context, name: "demosaic"): umbra.kernels.demosaic
---@field kernel fun(self: umbra.Context, name: "denoise"): umbra.kernels.denoise
---@field kernel fun(self: umbra.Context, name: "inpaint"): umbra.kernels.inpaint
---@field kernel fun(self: umbra.Context, name: "lens_blur"): umbra.kernels.lens_blur
---@field kernel fun(self: umbra.Context, name: "local_contrast"): umbra.kernels.local_contrast
---@field kernel fun(self: umbra.Context, name: "merge_exposures"): umbra.kernels.merge_exposures
---@field kernel fun(self: umbra.Context, name: "undistort"): umbra.kernels.undistort
---@field kernel fun(self: umbra.Context, name: "arc"): umbra.kernels.arc
---@field kernel fun(self: umbra.Context, name: "bezier"): umbra.kernels.bezier
---@field kernel fun(self: umbra.Context, name: "box"): umbra.kernels.box
---@field kernel fun(self: umbra.Context, name: "circle"): umbra.kernels.circle
---@field kernel fun(self: umbra.Context, name: "cut"): umbra.kernels.cut
---@field kernel fun(self: umbra.Context, name: "distance"): umbra.kernels.distance
---@field kernel fun(self: umbra.Context, name: "ellipse"): umbra.kernels.ellipse
---@field kernel fun(self: umbra.Context, name: "fill"): umbra.kernels.fill
---@field kernel fun(self: umbra.Context, name: "glow"): umbra.kernels.glow
---@field kernel fun(self: umbra.Context, name: "grow"): umbra.kernels.grow
---@field kernel fun(self: umbra.Context, name: "intersect"): umbra.kernels.intersect
---@field kernel fun(self: umbra.Context, name: "outline"): umbra.kernels.outline
---@field kernel fun(self: umbra.Context, name: "path"): umbra.kernels.path
---@field kernel fun(self: umbra.Context, name: "polygon"): umbra.kernels.polygon
---@field kernel fun(self: umbra.Context, name: "segment"): umbra.kernels.segment
---@field kernel fun(self: umbra.Context, name: "star"): umbra.kernels.star
---@field kernel fun(self: umbra.Context, name: "stroke"): umbra.kernels.stroke
---@field kernel fun(self: umbra.Context, name: "text"): umbra.kernels.text
---@field kernel fun(self: umbra.Context, name: "union"): umbra.kernels.union
---@field kernel fun(self: umbra.Context, name: "compress"): umbra.kernels.compress
---@field kernel fun(self: umbra.Context, name: "direction"): umbra.kernels.direction
---@field kernel fun(self: umbra.Context, name: "flatten"): umbra.kernels.flatten
---@field kernel fun(self: umbra.Context, name: "from_cube"): umbra.kernels.from_cube
---@field kernel fun(self: umbra.Context, name: "mips"): umbra.kernels.mips
---@field kernel fun(self: umbra.Context, name: "prefilter"): umbra.kernels.prefilter
---@field kernel fun(self: umbra.Context, name: "stack"): umbra.kernels.stack
---@field kernel fun(self: umbra.Context, name: "to_cube"): umbra.kernels.to_cube
---@field kernel fun(self: umbra.Context, name: "align"): umbra.kernels.align
---@field kernel fun(self: umbra.Context, name: "binarize"): umbra.kernels.binarize
---@field kernel fun(self: umbra.Context, name: "corners"): umbra.kernels.corners
---@field kernel fun(self: umbra.Context, name: "match"): umbra.kernels.match
---@field kernel fun(self: umbra.Context, name: "peaks"): umbra.kernels.peaks
---@field kernel fun(self: umbra.Context, what: string|table): umbra.Kernel
