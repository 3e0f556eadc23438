"""PyTorch and CuPy, on pixels that stay on the device. peer.h gives the protocol."""
import statistics
import sys
import time
from pathlib import Path

import cupy
import numpy
import torch
from cupyx.scipy import ndimage
from torch.nn import functional
from torchvision.transforms import v2

AMOUNT = 141 / 128
folder, side, wanted = Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3:]


def measure(workload, peer, work, runs=2, planar=False):
    if workload not in wanted:
        return
    times = []
    for _ in range(6):
        start = time.perf_counter()
        for _ in range(runs):
            result = work()
        torch.cuda.synchronize()
        times.append((time.perf_counter() - start) * 1e3 / runs)
    name = f"{workload}.{peer}.raw"
    cupy.asarray(result.permute(1, 2, 0).contiguous() if planar else result).get().tofile(folder / name)
    print(workload, peer, f"{statistics.median(times[1:]):.5f}", name, sep="\t", flush=True)


def to_bytes(levels):
    return (levels + 0.5).clamp(0, 255).to(torch.uint8)


def brightness(pixels):
    channel = torch.arange(4, device="cuda")
    return to_bytes(pixels * torch.where(channel < 3, AMOUNT, 1.0))


def grade(pixels):
    color = (pixels[..., :3] * (AMOUNT / 255) - 0.5) * AMOUNT + 0.5
    luma = 0.2126 * color[..., 0:1] + 0.7152 * color[..., 1:2] + 0.0722 * color[..., 2:3]
    color = torch.lerp(luma, color, AMOUNT).clamp(min=0) ** (1 / AMOUNT)
    across = (torch.arange(side, device="cuda") + 0.5) / side - 0.5
    t = ((torch.hypot(across[:, None, None], across[None, :, None]) - 0.3) / 0.6).clamp(0, 1)
    color = 1 - color * (1 - 0.5 * t * t * (3 - 2 * t))
    tint = 1 - 0.1 * torch.arange(3, device="cuda")
    return torch.cat([to_bytes(color * tint * (255 * AMOUNT)), pixels[..., 3:]], -1)


def blur(planes, sigma):
    taps = torch.exp(-0.5 * (torch.arange(-3 * sigma, 3 * sigma + 1, device="cuda") / sigma) ** 2)
    taps = (taps / taps.sum()).half().expand(4, 1, 1, -1)
    padded = functional.pad(planes[None].half(), [3 * sigma] * 4, mode="replicate")
    rows = functional.conv2d(padded, taps, groups=4)
    return to_bytes(functional.conv2d(rows, taps.transpose(2, 3), groups=4))[0]


image = torch.from_numpy(numpy.fromfile(folder / "image.raw", numpy.uint8).reshape(side, side, 4)).cuda()
planes = image.permute(2, 0, 1).contiguous()
outside = cupy.asarray(numpy.fromfile(folder / "mask.raw", numpy.uint8).reshape(side, side) == 0)

for function in brightness, grade:
    compiled = torch.compile(function)
    measure(function.__name__, "PyTorch", lambda: function(image))
    measure(function.__name__, "torch.compile", lambda: compiled(image), runs=20)
for sigma in 4, 32:
    measure(f"blur-{sigma}", "PyTorch", lambda: blur(planes, sigma), planar=True)
    measure(f"blur-{sigma}", "CuPy",
            lambda: ndimage.gaussian_filter(cupy.asarray(image), (sigma, sigma, 0), truncate=3, mode="nearest"))
measure("resize-cubic", "torchvision",
        lambda: v2.functional.resize(planes, [side // 4] * 2, v2.InterpolationMode.BICUBIC, antialias=True), planar=True)
measure("distance", "CuPy", lambda: ndimage.distance_transform_edt(outside, float64_distances=False))
