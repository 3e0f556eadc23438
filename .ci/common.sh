# What ./dev and its jobs share. `root` is the checkout.

# Installs those of the Debian packages that are missing. Elsewhere, cmake names what it lacks.
need() {
  command -v dpkg-query >/dev/null || return 0
  local installed missing=() package sudo=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "umbra: installing ${missing[*]}" >&2
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq >&2
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
    "${missing[@]}" </dev/null >&2
}

# From Debian 13 on, libheif's codecs are plugins in packages of their own, which libheif1 only recommends or suggests.
need_heif_plugins() {
  local related codec plugins=()
  related=$(dpkg-query -W -f '${Depends} ${Recommends} ${Suggests}' libheif1 2>/dev/null || true)
  for codec in "$@"; do
    [[ $related != *libheif-plugin-$codec* ]] || plugins+=("libheif-plugin-$codec")
  done
  [ ${#plugins[@]} = 0 ] || need "${plugins[@]}"
}

need_to_build() {
  need gcc g++ cmake ninja-build lua5.4 liblua5.4-dev libvulkan-dev mesa-vulkan-drivers \
    libshaderc-dev glslang-dev spirv-tools libspirv-cross-c-shared-dev libxxhash-dev \
    libstb-dev libspng-dev libjpeg-dev liblcms2-dev libexif-dev zlib1g-dev libisal-dev libopenexr-dev \
    libexpat1-dev libzstd-dev libtiff-dev libavif-dev libheif-dev libjxl-dev libwebp-dev libgif-dev libimagequant-dev \
    librsvg2-2 libavformat-dev \
    libedit-dev lua-dkjson libfreetype-dev libharfbuzz-dev libfontconfig-dev libfribidi-dev fonts-dejavu-core
  need_heif_plugins libde265 x265
}

# Runs a command in silence, unless it fails.
quietly() {
  local log
  log=$("$@" 2>&1 </dev/null) || { echo "$log" >&2 && return 1; }
}

# need_from_conda NAME PACKAGE...: installs them into build/NAME, unless that was done.
need_from_conda() {
  local prefix=$root/build/$1 conda
  shift
  [ ! -e "$prefix/complete" ] || return 0
  conda=$(command -v micromamba || command -v mamba || command -v conda) ||
    { echo "umbra: this needs micromamba or conda, to install $*" >&2 && exit 1; }
  echo "umbra: installing $* into $prefix" >&2
  quietly "$conda" create -y -p "$prefix" -c conda-forge --override-channels "$@" && touch "$prefix/complete"
}

is_current() {
  [ -e "$UMBRA_BUILD/current" ] && [ -z "$(cd "$root" &&
    find CMakeLists.txt cmake core kernels lua_module cli .ci/common.sh -newer "$UMBRA_BUILD/current" -print -quit)" ]
}

# build NAME [CMAKE_OPTION...]: brings build/NAME up to date, and points Lua at its module.
build() {
  export UMBRA_BUILD=$root/build/$1
  export LUA_CPATH_5_4="$UMBRA_BUILD/lua/?.so;${LUA_CPATH_5_4:-${LUA_CPATH:-;}}"
  shift
  [ $# -gt 0 ] || ! is_current || return 0
  need_to_build
  mkdir -p "$UMBRA_BUILD"
  [ -e "$UMBRA_BUILD/current" ] || echo "umbra: building into $UMBRA_BUILD" >&2
  (
    ! command -v flock >/dev/null || flock 9
    touch "$UMBRA_BUILD/started"
    if [ $# -gt 0 ] || [ ! -e "$UMBRA_BUILD/build.ninja" ]; then
      quietly cmake -G Ninja -S "$root" -B "$UMBRA_BUILD" "$@" || exit
    fi
    quietly cmake --build "$UMBRA_BUILD" && mv "$UMBRA_BUILD/started" "$UMBRA_BUILD/current"
  ) 9>"$UMBRA_BUILD/lock"
}

# build_for_lua VERSION: adds the module for that Lua to build/release, and points the tests at both.
build_for_lua() {
  local options=() prefix=$root/build/lua55
  export UMBRA_LUA=lua$1 UMBRA_PROGRAM_SUFFIX=_$1
  case $1 in
    jit) need luajit libluajit-5.1-dev lua-compat53-dev ;;
    5.1) need lua5.1 liblua5.1-0-dev lua-compat53-dev ;;
    5.2 | 5.3) need "lua$1" "liblua$1-dev" ;;
    5.5)
      need_from_conda lua55 lua=5.5
      options=(-DUMBRA_LUA55_INCLUDE_DIR="$prefix/include" -DUMBRA_LUA55_LIBRARY="$prefix/lib/liblua.so")
      # Debian's modules for 5.4 that are written in Lua run on 5.5 too.
      export UMBRA_LUA=$prefix/bin/lua LUA_PATH_5_5=';;/usr/share/lua/5.4/?.lua;/usr/share/lua/5.4/?/init.lua'
      ;;
    *) echo "umbra: the other versions of Lua are 5.1, 5.2, 5.3, 5.5 and jit" >&2 && exit 2 ;;
  esac
  build release -DUMBRA_TESTS=ON -DUMBRA_OTHER_LUAS="$1" "${options[@]}"
  export LUA_CPATH="$UMBRA_BUILD/lua/$1/?.so;;"
}

need_to_test() {
  need lua-busted vulkan-validationlayers libcmocka-dev bsdutils util-linux ffmpeg parallel \
    libvips-tools python3-pil python3-opencv python3-skimage imagemagick libimage-exiftool-perl \
    openimageio-tools python3-tifffile libtiff-tools libavif-bin libjxl-tools librsvg2-bin zstd \
    libegl-dev libopengl-dev libgl-dev libgl1-mesa-dri lua-socket
}

# The benchmarks' clock and CPU peers. None of them is a dependency of umbra.
build_benchmarks() {
  need pkg-config libvips-dev libopencv-imgproc-dev libcairo2-dev
  build release
  local flags=(-O2 -Wall -Wextra -Wno-missing-field-initializers -Werror) lua vips cairo
  read -ra lua < <(pkg-config --cflags lua5.4)
  read -ra vips < <(pkg-config --cflags --libs vips)
  read -ra cairo < <(pkg-config --cflags --libs cairo)
  mkdir -p "$UMBRA_BUILD/bin"
  cc "${flags[@]}" -shared -fPIC bench/clock.c "${lua[@]}" -o "$UMBRA_BUILD/lua/bench_clock.so"
  cc "${flags[@]}" bench/from_c.c -Icore/include -L"$UMBRA_BUILD/lib" -lumbra "-Wl,-rpath,\$ORIGIN/../lib" \
    -o "$UMBRA_BUILD/bin/bench_from_c"
  cc "${flags[@]}" bench/peers/scalar.c -lm -o "$UMBRA_BUILD/bin/peer_scalar"
  cc "${flags[@]}" bench/peers/vips.c "${vips[@]}" -lm -o "$UMBRA_BUILD/bin/peer_vips"
  cc "${flags[@]}" bench/peers/cairo.c "${cairo[@]}" -lm -o "$UMBRA_BUILD/bin/peer_cairo"
  [ "$UMBRA_BUILD/bin/peer_opencv" -nt bench/peers/opencv.cpp ] ||
    c++ "${flags[@]}" -isystem /usr/include/opencv4 bench/peers/opencv.cpp -lopencv_imgproc -lopencv_core \
      -o "$UMBRA_BUILD/bin/peer_opencv"
}
