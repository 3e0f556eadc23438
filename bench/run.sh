#!/usr/bin/env bash
# Runs the benchmarks against the build in $UMBRA_BUILD. The peers of NPP and cuFFT are built here,
# as only a CUDA host can.
set -euo pipefail
cd "$(dirname "$0")/.."
if [ "${1:-}" != --alone ] && command -v nvcc >/dev/null && nvidia-smi >/dev/null 2>&1; then
  for peer in npp npp_formats fourier; do
    [ "$UMBRA_BUILD/bin/peer_$peer" -nt "bench/peers/$peer.cu" ] ||
      nvcc -O2 -arch=native "bench/peers/$peer.cu" -o "$UMBRA_BUILD/bin/peer_$peer" \
        -lnppc -lnppial -lnppif -lnppig -lnppim -lnppist -lnppidei -lnppicc -lcufft
  done
fi
exec lua5.4 bench/run.lua "$@"
