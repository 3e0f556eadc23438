need clang-format clang-tidy lua-check pkg-config libvips-dev libglfw3-dev
need_to_test
files() { git ls-files --cached --others --exclude-standard -- "$@"; }
mapfile -t c_files < <(files '*.c' '*.h' '*.cpp' '*.cu')
[ "${1:-}" != --fix ] || exec clang-format -i "${c_files[@]}"

echo "clang-format" && clang-format --dry-run -Werror "${c_files[@]}"
# Given the checkout, it would follow wine's link in build/ to the whole file system.
echo "luacheck" && files '*.lua' | xargs luacheck --quiet --no-color
echo "compiler warnings" && build lint -DUMBRA_TESTS=ON -DUMBRA_WERROR=ON

echo "lua-language-server"
PATH=$PATH:$root/build/tools/bin
command -v lua-language-server >/dev/null || need_from_conda tools lua-language-server
quietly lua-language-server --check "$root" --checklevel Warning --configpath "$root/.luarc.json" \
  --logpath "$UMBRA_BUILD/luals" --metapath "$UMBRA_BUILD/luals/meta"

echo "clang-tidy"
# For the files that CMake does not build, such as the benchmarks' peers.
read -ra headers < <(pkg-config --cflags-only-I lua5.4 vips)
files '*.c' ':!*_win32.c' ':!spec/packaging/snippets.c' | xargs -P "$(nproc)" -n 8 clang-tidy --quiet -p "$UMBRA_BUILD" "${headers[@]/#-I/--extra-arg=-isystem}" \
  --extra-arg=-Wno-missing-field-initializers 2> >(grep -v ' generated\.$' >&2)
echo "lint is clean"
