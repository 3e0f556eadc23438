# Runs umbra in programs that we did not write: Mesa's OpenGL, and mpv. docs/hosts.md lists them.
need mpv
need_to_test
build_for_lua 5.2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_RUNTIME_DIR=$scratch UMBRA_CACHE_DIR=$root/build/shaders

# expect_pixel FILE X,Y R,G,B
expect_pixel() {
  local got
  got=$(convert "$1" -format "%[fx:round(255*p{$2}.r)],%[fx:round(255*p{$2}.g)],%[fx:round(255*p{$2}.b)]" info:)
  [ "$got" = "$3" ] || { echo "hosts: $(basename "$1") has $got at $2, not $3" >&2 && exit 1; }
}

"$UMBRA_BUILD/bin/example_opengl" "$scratch/opengl.png"
expect_pixel "$scratch/opengl.png" 140,80 255,153,0
expect_pixel "$scratch/opengl.png" 40,80 0,51,102

# Rows of 101 pixels get padding in mpv.
convert -size 101x60 'xc:rgb(40,100,200)' -strip "PNG24:$scratch/frame.png"
cat >"$scratch/press.lua" <<'LUA'
mp.enable_messages "info"
mp.register_event("playback-restart", function() mp.command "keypress Ctrl+s" end)
mp.register_event("log-message", function(message) return message.prefix == "polaroid" and mp.command "quit" end)
LUA
quietly timeout 60 mpv --no-config --vo=null --ao=null --pause --screenshot-directory="$scratch" \
  --script=examples/mpv/polaroid.lua --script="$scratch/press.lua" "$scratch/frame.png"
expect_pixel "$scratch/polaroid-0001.png" 53,33 40,90,150
expect_pixel "$scratch/polaroid-0001.png" 1,1 255,255,255
echo "hosts: an mpv script filtered a screenshot"
