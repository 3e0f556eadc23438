#!/usr/bin/env bash
# Runs tests against the build in $UMBRA_BUILD, one on each core: all of them, or the named spec
# files, folders and C programs. `--without PATH` leaves some out, and other options go to busted.
# Any message from the validation layer fails the run, even one from a context's teardown.
set -uo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Every build makes the same shaders, so they share one cache.
export UMBRA_VALIDATE=${UMBRA_VALIDATE:-1} UMBRA_CACHE_DIR=$UMBRA_BUILD/../shaders TMPDIR=$scratch
export VK_LAYER_ENABLES=VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT:VALIDATION_CHECK_ENABLE_SYNCHRONIZATION_VALIDATION_QUEUE_SUBMIT
# A current layer has other settings, and would print a warning about the one above.
export VK_LAYER_VALIDATE_SYNC=1 VK_LAYER_DEBUG_ACTION=VK_DBG_LAYER_ACTION_IGNORE
# Most shaders here run once, on a few pixels, so lavapipe's LLVM need not optimise them.
export GALLIVM_PERF=${GALLIVM_PERF-nopt}
export UMBRA_LUA=${UMBRA_LUA:-lua5.4} XDG_RUNTIME_DIR=${XDG_RUNTIME_DIR:-$scratch}

named=() options=() left_out=(-e '^$')
while [ $# -gt 0 ]; do
  case $1 in
    --without) left_out+=(-e "^$2") && shift ;;
    -*) options+=("$1") ;;
    *) [ -e "$1" ] && named+=("$1") || options+=("$1") ;;
  esac
  shift
done
[ ${#named[@]} -gt 0 ] || named=(spec)

list_tests() {
  local path
  for path in "${named[@]}"; do
    [ -d "$path" ] && find "$path" -name '*_spec.lua' -o -path 'spec/c/test_*.c' || echo "$path"
  done | grep -v "${left_out[@]}" | sort
}

# Prints one line if the test passes, and all its output if not.
run_test() {
  local test=${!#} log verdict=ok
  log=$(mktemp "$TMPDIR/log-XXXXXX")
  if [[ $test == *.c ]]; then
    "$UMBRA_BUILD/bin/$(basename "$test" .c)${UMBRA_PROGRAM_SUFFIX:-}"
  else
    LD_PRELOAD=${UMBRA_PRELOAD:-} "$UMBRA_LUA" spec/support/busted.lua "$@"
  fi >"$log" 2>&1 </dev/null && ! grep -q '^umbra: validation:' "$log" || verdict=FAILED
  [ $verdict = ok ] && ! grep -q '^Pending' "$log" || cat "$log"
  printf '%-6s %3d s  %s\n' $verdict $SECONDS "$test"
  [ $verdict = ok ] || echo "$test" >>"$TMPDIR/failed"
}
export -f run_test

list_tests | xargs -r -d '\n' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" bash -c 'run_test "$@"' - "${options[@]}" || exit 1
cat "$scratch"/log-* | awk '
  /^[0-9]+ passed, [0-9]+ failed, [0-9]+ skipped$/ { passed += $1; failed += $3; skipped += $5 }
  /^\[ +OK \]/ { passed++ }
  /^\[ +FAILED +\] [0-9]+ test/ { failed += $4 }
  /^\[ +SKIPPED +\] [0-9]+ test/ { skipped += $4 }
  END { printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped; exit !passed }' || exit 1
[ ! -e "$scratch/failed" ] || { echo "FAILED:" $(<"$scratch/failed") && exit 1; }
