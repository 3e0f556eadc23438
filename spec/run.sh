#!/usr/bin/env bash
# Runs the tests against the build in $UMBRA_BUILD: all of them, or what busted's arguments name.
# Any message from the validation layer fails the run, even one from a context's teardown.
set -uo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

export UMBRA_VALIDATE=${UMBRA_VALIDATE:-1} UMBRA_CACHE_DIR=$scratch/cache TMPDIR=$scratch
export VK_LAYER_ENABLES=VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT:VALIDATION_CHECK_ENABLE_SYNCHRONIZATION_VALIDATION_QUEUE_SUBMIT
export UMBRA_LUA=${UMBRA_LUA:-lua5.4} XDG_RUNTIME_DIR=${XDG_RUNTIME_DIR:-$scratch}

run_all() {
  local failed=() test
  if [ $# -eq 0 ]; then
    for test in "$UMBRA_BUILD"/bin/test_*; do
      "$test" || failed+=("${test##*/}")
    done
  fi
  LD_PRELOAD=${UMBRA_PRELOAD:-} "$UMBRA_LUA" spec/support/busted.lua "$@" || failed+=(busted)
  [ ${#failed[@]} -eq 0 ] || { echo "FAILED: ${failed[*]}" && return 1; }
}

run_all "$@" 2>&1 | tee "$scratch/log" || exit 1
if grep -q '^umbra: validation:' "$scratch/log"; then
  echo "the validation layer reported a problem" >&2
  exit 1
fi
