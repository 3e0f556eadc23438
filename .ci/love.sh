# Runs spec/love and examples/love in LOVE, each from a zip, under Xvfb. It leaves a screenshot in build/release/love.png.
need love zip
need_to_test
build_for_lua jit
source .ci/x11.sh
export ALSOFT_DRIVERS=null XDG_DATA_HOME=$scratch UMBRA_CACHE_DIR=$root/build/shaders

is_lit() { [ "$(screen -format "%[fx:p{$1}.r > 0.95]" info:)" = 1 ]; }
has_left() { ! is_lit "$1"; }

cp /usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf "$scratch/mono.ttf"
convert -size 4x4 xc:orange -strip "PNG32:$scratch/tile.png"
(cd spec/love && zip -qr "$scratch/spec.love" . && zip -qj "$scratch/spec.love" "$scratch"/{mono.ttf,tile.png})
(cd examples/love && zip -qr "$scratch/game.love" .)

# run_spec WHAT VARIABLE...
run_spec() {
  env UMBRA_VALIDATE=1 GALLIVM_PERF=nopt "${@:2}" timeout 120 love "$scratch/spec.love" >>"$log" 2>&1 || fail "$1"
  echo "love: $1"
}

open_screen 480x270
no_sharing=(SHARES=0 MESA_EXTENSION_OVERRIDE=-GL_EXT_memory_object_fd)
run_spec "shared canvases, a game's assets, ImageData and our DDS files" SHARES=1
run_spec "shared canvases in gamma-correct mode" SHARES=1 GAMMA=1
run_spec "copied canvases" "${no_sharing[@]}"
run_spec "copied canvases in gamma-correct mode, with a GPU's shaders" "${no_sharing[@]}" GAMMA=1 UMBRA_TUNE_FOR_GPU=1

stdbuf -oL love "$scratch/game.love" >>"$log" 2>&1 &
await "a lit lantern" is_lit 240,135
screen "$UMBRA_BUILD/love.png"
xdotool mousemove 10 10 keydown Right
await "a lantern that moves" has_left 240,135
! logged Error || fail "no error"
