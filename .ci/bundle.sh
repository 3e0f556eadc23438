# Makes build/bundle: the module, Lua, busted, the specs, the benchmarks and their libraries, for a
# GPU host that has a driver and no network. libvips and FFmpeg each need over 100 MB of libraries.
# So the first's peer goes in only with --vips, and the second and its programs only with --video.
need_to_test
need libegl1
build release -DUMBRA_TESTS=ON
build_benchmarks
bundle=$root/build/bundle
multiarch=/usr/lib/$(cc -print-multiarch)
rm -rf "$bundle"
mkdir -p "$bundle"/{build,system/{bin,lib,layers}}
git ls-files -z -- .busted bench cli core/include docs examples kernels lua_module spec README.md CHANGELOG.md LICENSE | xargs -0 cp --parents -t "$bundle"
cp -a "$UMBRA_BUILD"/{bin,lib,lua} "$bundle/build"
rm -f "$bundle"/build/lib/*.a "$bundle"/build/bin/peer_{npp,opencv}
[[ " $* " = *" --vips "* ]] || rm "$bundle/build/bin/peer_vips"

cp "$(command -v lua5.4)" "$bundle/system/bin"
[[ " $* " != *" --video "* ]] || cp "$(command -v ffmpeg)" "$(command -v ffprobe)" "$bundle/system/bin"
cp -rL /usr/share/lua/5.4 "$bundle/system/lua"
cp -rL "$multiarch/lua/5.4" "$bundle/system/clua"
cp -L "$multiarch"/{libvulkan.so.1,libVkLayer_khronos_validation.so} "$bundle/system/lib"
# NVIDIA's Vulkan driver does not start without the EGL loader.
cp -L "$multiarch/libEGL.so.1" "$bundle/system/lib"
cp /usr/share/vulkan/explicit_layer.d/VkLayer_khronos_validation.json "$bundle/system/layers"
cp -L "$multiarch"/lib{freetype.so.6,harfbuzz.so.0,fontconfig.so.1,fribidi.so.0,tiff.so.6} "$bundle/system/lib"
mkdir "$bundle/system/fonts"
cp /usr/share/fonts/truetype/dejavu/DejaVu{Sans,Sans-Bold,Serif,SansMono}.ttf "$bundle/system/fonts"
echo '<fontconfig><dir prefix="relative">fonts</dir><cachedir prefix="relative">fonts</cachedir>
<alias><family>sans-serif</family><prefer><family>DejaVu Sans</family></prefer></alias></fontconfig>' >"$bundle/system/fonts.conf"
# The C and C++ runtimes are the host's, as its driver needs them.
find "$bundle" -type f \( -name '*.so*' -o -path '*/bin/*' \) -exec ldd {} + |
  awk '$3 ~ /^\/(usr\/)?lib/ && $1 !~ /^lib(c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s)\.so/ { print $3 }' | sort -u |
  xargs cp -L -t "$bundle/system/lib"
find "$bundle/build" -type f -exec strip {} +

cat >"$bundle/dev" <<'SCRIPT'
#!/usr/bin/env bash
# ./dev test [SPEC...], ./dev bench [WORKLOAD...], or ./dev run SCRIPT [ARGS]
here=$(cd "$(dirname "$0")" && pwd)
export UMBRA_BUILD=$here/build PATH=$here/system/bin:$PATH VK_LAYER_PATH=$here/system/layers
export LD_LIBRARY_PATH=${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$here/build/lib:$here/system/lib
export FONTCONFIG_FILE=$here/system/fonts.conf
export LUA_PATH_5_4="$here/system/lua/?.lua;$here/system/lua/?/init.lua;;"
export LUA_CPATH_5_4="$here/build/lua/?.so;$here/system/clua/?.so;;"
case ${1:-} in
  test) exec bash "$here/spec/run.sh" "${@:2}" ;;
  bench) exec bash "$here/bench/run.sh" "${@:2}" ;;
  run) [ $# -gt 1 ] || set -- run "$here/examples/showcase.lua"; exec lua5.4 "${@:2}" ;;
  *) sed -n 's/^# //p' "$0" >&2 && exit 2 ;;
esac
SCRIPT
chmod +x "$bundle/dev"
echo "umbra: made $bundle ($(du -sh "$bundle" | cut -f1))"
