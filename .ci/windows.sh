# Compiles the core, the binding and the command for Windows, and runs under wine all that links.
# No one packages their libraries for mingw-w64 here, so CMake gets Debian's headers and empty archives.
need_to_build
need gcc-mingw-w64-x86-64 wine wine64 xvfb xauth glslc
out=$root/build/windows
mingw=x86_64-w64-mingw32
mkdir -p "$out"/root/{include,lib}
for headers in vulkan vk_video shaderc spirv_cross xxhash.h stb spng.h z{lib,conf}.h j{peglib,morecfg,error}.h \
  "$(cc -print-multiarch)"/{jconfig.h,lua5.4-deb-multiarch.h} lcms2.h libexif lua5.4 freetype2 harfbuzz fontconfig fribidi \
  webp avif jxl gif_lib.h libimagequant.h "$(cc -print-multiarch)"/{libheif,tiff{,io,conf,vers}.h}; do
  [ ! -e "/usr/include/$headers" ] || ln -sfn "/usr/include/$headers" "$out/root/include/$(basename "$headers")"
done
for library in spirv-cross-c-shared shaderc_shared spng z jpeg lcms2 exif lua5.4; do
  echo '!<arch>' >"$out/root/lib/lib$library.a"
done
quietly cmake -G Ninja -S . -B "$out" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER="$(command -v $mingw-gcc)" -DUMBRA_WERROR=ON \
  -DCMAKE_FIND_ROOT_PATH="$out/root" -DCMAKE_PREFIX_PATH=/ -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY}=ONLY \
  -DCMAKE_C_FLAGS_RELEASE=-O1 -DUMBRA_ROCK=ON # so that no DLL need link first
mapfile -t command_objects < <(ninja -C "$out" -t targets all | grep -oE '^cli/[^:]*\.(obj|res)')
quietly ninja -C "$out" -k 0 umbra_static umbra_binding "${command_objects[@]}"

link() { $mingw-gcc -std=c11 -Wall -Wextra -Werror -D_XOPEN_SOURCE=700 -static -Ispec/windows "${@:2}" -o "$out/$1.exe"; }
programs=(test_command_win32)
link test_command_win32 -Icli/system spec/windows/test_command_win32.c "$out"/cli/CMakeFiles/umbra_cli.dir/system/{os_win32.c.obj,utf8.rc.res}
for source in spec/c/test_{os,base,passes,schedules,suballocator}.c spec/windows/test_dispatch_win32.c; do
  programs+=("$(basename "$source" .c)")
  link "${programs[-1]}" -Icore -Icore/include -isystem "$out/root/include" "$source" "$out/core/libumbra.a"
done

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
glslc --target-env=vulkan1.2 spec/windows/squares.comp -o "$scratch/squares.spv"
export WINEPREFIX=$out/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" LC_ALL=C.UTF-8 XDG_RUNTIME_DIR=$scratch
cd "$out"
xvfb-run -a bash -ec '
  folder=Z:${1//\//\\}
  for program in "${@:2}"; do
    printf "%s: " "$program"
    wine cmd /c "set TMPDIR=$folder&& $program.exe"
  done
  wineserver -k' - "$scratch" "${programs[@]}"
