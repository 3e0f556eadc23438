need clang-format clang-tidy lua-check
need_to_test
files() { git ls-files --cached --others --exclude-standard -- "$@"; }
mapfile -t c_files < <(files '*.c' '*.h')
[ "${1:-}" != --fix ] || exec clang-format -i "${c_files[@]}"

echo "clang-format" && clang-format --dry-run -Werror "${c_files[@]}"
echo "luacheck" && luacheck --quiet --no-color .
echo "compiler warnings" && build lint -DUMBRA_TESTS=ON -DUMBRA_WERROR=ON

echo "lua-language-server"
PATH=$PATH:$root/build/tools/bin
if ! command -v lua-language-server >/dev/null; then
  conda=$(command -v micromamba || command -v mamba || command -v conda) ||
    { echo "umbra: lint needs lua-language-server, or micromamba or conda to install it" >&2 && exit 1; }
  echo "umbra: installing lua-language-server into build/tools" >&2
  quietly "$conda" create -y -p "$root/build/tools" -c conda-forge lua-language-server
fi
quietly lua-language-server --check "$root" --checklevel Warning --configpath "$root/.luarc.json" \
  --logpath "$UMBRA_BUILD/luals" --metapath "$UMBRA_BUILD/luals/meta"

echo "clang-tidy"
files '*.c' | xargs -P "$(nproc)" -n 8 clang-tidy --quiet -p "$UMBRA_BUILD" 2> >(grep -v ' generated\.$' >&2)
echo "lint is clean"
