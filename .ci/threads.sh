# Contexts on four threads at once, and the threads that compile, under ThreadSanitizer.
need_to_test
build threads -DUMBRA_TESTS=ON -DUMBRA_LUA=OFF -DCMAKE_BUILD_TYPE=None "-DCMAKE_C_FLAGS=-O1 -g -fsanitize=thread"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export TSAN_OPTIONS="suppressions='$root/spec/races.supp'" XDG_RUNTIME_DIR=$scratch UMBRA_CACHE_DIR=$scratch/cache
# The first run fills the disk cache, and the second reads it.
"$UMBRA_BUILD/bin/test_threads"
"$UMBRA_BUILD/bin/test_threads"
"$UMBRA_BUILD/bin/test_compile_threads"
