# Generates the kernel reference and the editor definitions. With --check, fails if they are stale.
build release
exec lua5.4 docs/tools/generate.lua "$@"
