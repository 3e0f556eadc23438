# Installs a copy of the checkout in each way, deletes the copy, and runs a job from each installation.
need_to_build
need luarocks make pkg-config zip unzip binutils ccache git luajit libluajit-5.1-dev lua-compat53-dev \
  lua5.2 liblua5.2-dev libegl-dev libgl-dev libglfw3-dev libimgui-dev
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/clone"
git ls-files -z --cached --others --exclude-standard | xargs -0 cp --parents -t "$work/clone"
cp -r spec/packaging "$work/user"
snippets() { sed -n '/^```c$/,/^```$/{/^```/d;p}' "$root/docs/$1"; }
cd "$work"
unset LUA_PATH LUA_CPATH LUA_PATH_5_4 LUA_CPATH_5_4 LD_LIBRARY_PATH
export UMBRA_CACHE_DIR=$work/cache XDG_RUNTIME_DIR=${XDG_RUNTIME_DIR:-$work}
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
# The builds differ little, so they share their objects.
export CMAKE_C_COMPILER_LAUNCHER=ccache CCACHE_DIR=$work/objects CCACHE_BASEDIR=$work CCACHE_NOHASHDIR=1 TMPDIR=$work
export LUAROCKS_CONFIG=$work/luarocks.lua
echo 'rocks_provided = { dkjson = "2.6-1" } -- by Debian' >"$LUAROCKS_CONFIG"
no_parts=(UMBRA_WITH_{AVIF,EXPAT,FFMPEG,GIF,HEIF,ISAL,JXL,OPENEXR,SVG,TEXT,TIFF,WEBP,WINDOW,ZSTD}=OFF)

fail() { echo "umbra: $1" >&2 && exit 1; }
rocks() { quietly luarocks --lua-version 5.4 --tree "$work/$1" "${@:2}"; }

build_user() {
  quietly cmake -S user -B "$1" "${@:2}"
  quietly cmake --build "$1"
}

# only_ours NM_OPTION FILE: it offers the linker symbols, and all of them are umbra's. The compiler
# adds DW.ref symbols to any C++ that catches exceptions, and the linker merges equal ones.
only_ours() {
  local symbols
  symbols=$(nm "$1" --defined-only "$2" | awk 'NF == 3 { print $3 }')
  ! grep -Ev '^(umbra_|luaopen_umbra$|DW\.ref\.)' <<<"$symbols" || fail "$2 exports those"
}

run_lua_from() {
  only_ours -D "$1/lib/lua/5.4/umbra.so"
  LUA_CPATH_5_4="$work/$1/lib/lua/5.4/?.so" lua5.4 user/job.lua
  "$1/bin/umbra" user/job.lua
}

echo "naming what is missing"
message=$(cmake -S clone -B bare -DCMAKE_FIND_ROOT_PATH="$work/nothing" -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY 2>&1) &&
  fail "cmake found headers where there are none"
for package in libvulkan-dev libspng-dev liblua5.4-dev; do
  grep -qF "$package" <<<"$message" || fail "cmake does not name $package: $message"
done

message=$(cmake -S clone -B other_lua -DUMBRA_LUA_LIBRARY="$(cc -print-file-name=libluajit-5.1.so)" 2>&1) &&
  fail "cmake took the library of another Lua"
tr -s ' \n' ' ' <<<"$message" | grep -q 'of another version' || fail "cmake does not say why: $message"

echo "cmake --install"
message=$(cmake -S clone -B clone/build -DUMBRA_OTHER_LUAS=jit 2>&1) || fail "$message"
[[ $message == *'umbra: with '* && $message != *'umbra: without '* ]] || fail "cmake did not find every part: $message"
quietly cmake --build clone/build
quietly cmake --install clone/build --prefix "$work/first place"
mv "first place" prefix

echo "add_subdirectory, without Lua or any optional part, and with a static SPIRV-Cross"
build_user subproject -DUMBRA_SOURCE="$work/clone" "${no_parts[@]/#/-D}" -DUMBRA_SPIRV_CROSS_SHARED=OFF
! ldd subproject/job_static | grep -E 'spirv-cross|isal|EXR|expat|zstd' || fail "it links those"
subproject/job_umbra
subproject/job_static
[ -z "$(find subproject -name '*lua*')" ] || fail "UMBRA_LUA=OFF built something of Lua's"

echo "luarocks make, and a packed rock"
(cd clone && rocks made make)
grep -q -- ' -O[23] .*/core/' clone/build.luarocks/compile_commands.json || fail "the rock is not optimised"
rocks made pack umbra
rocks packed install umbra-*.rock
(cd clone && quietly luarocks --lua-version 5.2 --tree "$work/older" make)

echo "a git URL and a source rock, without any optional part"
(cd clone && rm -rf build build.luarocks && git init -q && git add . &&
  git -c user.name=umbra -c user.email=umbra@localhost commit -qm "The sources")
mkdir url
sed "s|url = \".\"|url = \"git+file://$work/clone\"|" clone/umbra-*.rockspec >"url/$(basename clone/umbra-*.rockspec)"
(cd url && export "${no_parts[@]}" && rocks cloned build umbra-*.rockspec &&
  rocks cloned pack umbra-*.rockspec && rm -rf ../clone && rocks unpacked build umbra-*.src.rock)

echo "the jobs, with the clone gone"
run_lua_from prefix
LUA_CPATH="$work/prefix/lib/lua/5.1/?.so" luajit user/job.lua
LUA_CPATH="$work/older/lib/lua/5.2/?.so" lua5.2 user/job.lua
run_lua_from made
rm -rf made
run_lua_from packed
for tree in cloned unpacked; do
  run_lua_from $tree
  for part in 'gpu:text "a"|FreeType' 'gpu:uv { size = { 1, 1 } }:save "a.exr"|OpenEXR' \
    'gpu:uv { size = { 1, 1 } }:save "a.webp"|libwebp' 'gpu:uv { size = { 1, 1 } }:save "a.tif"|libtiff'; do
    message=$("$tree/bin/umbra" - <<<"${part%|*}" 2>&1) && fail "${part%|*} worked with no part for it"
    grep -qi "${part#*|}" <<<"$message" || fail "it does not say what to install: $message"
  done
done

build_user package -DCMAKE_PREFIX_PATH="$work/prefix"
package/job_umbra
package/job_static
package/host_lua user/job.lua
package/host_lua_static user/job.lua

PKG_CONFIG_PATH=$(dirname "$(find "$work/prefix" -name umbra.pc)")
export PKG_CONFIG_PATH
libraries=$(pkg-config --variable=libdir umbra)
read -ra compile < <(pkg-config --cflags umbra)
read -ra shared < <(pkg-config --libs umbra)
read -ra static < <(pkg-config --libs --static umbra)
for header in prefix/include/umbra/*.h; do
  c++ -std=c++11 -Wall -Wextra -Wpedantic -Werror -fsyntax-only "${compile[@]}" -include "$header" -x c++ /dev/null
done
only_ours -D "$libraries/libumbra.so"
only_ours -g "$libraries/libumbra.a"
only_ours -g "$libraries/libumbra_lua.a"
cc user/job.c "${compile[@]}" "${shared[@]}" -o job
LD_LIBRARY_PATH=$libraries ./job
snippets c.md >manual.c
cc manual.c "${compile[@]}" "${shared[@]}" -o manual
LD_LIBRARY_PATH=$libraries ./manual && [ -s chain.png ] || fail "the C manual's program fails"
for page in embedding.md embedding-lua.md opengl.md; do
  snippets $page | grep -v '^#include' >snippets.inc
  cc -Werror -fsyntax-only "${compile[@]}" -I. -I/usr/include/lua5.4 user/snippets.c
done
rm "$libraries"/libumbra.so*
cc user/job.c "${compile[@]}" "${static[@]}" -o job
./job
echo "every installation works"
