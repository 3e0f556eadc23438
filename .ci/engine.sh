# Runs examples/engine under Xvfb and the validation layer, edits its script, and reads the screen.
# It leaves a screenshot in build/release/engine.png.
need_to_test
need libglfw3-dev xvfb imagemagick xdotool
build release -DUMBRA_TESTS=ON
scratch=$(mktemp -d)
script=$scratch/effect.lua
log=$scratch/log
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT

fail() { grep -vi '^\(LAYER\|ERROR | LAYER\):' "$log" >&2 || true; echo "engine: expected $1" >&2 && exit 1; }

# await WHAT COMMAND...
await() {
  local deadline=$((SECONDS + 60))
  until "${@:2}"; do
    [ $SECONDS -lt $deadline ] || fail "$1"
    sleep 0.2
  done
  echo "engine: $1"
}

screen() { convert "xwd:$scratch/Xvfb_screen0" "$@"; }
has_a_picture() { [ "$(screen -format %k info:)" -gt 2000 ]; } # the bare scene has under 200 colours
has_moved_from() { [ "$(screen -format %# info:)" != "$1" ]; }
moves() { await "$1" has_moved_from "$(screen -format %# info:)"; }
logged() { grep -qF "$1" "$log"; }

# A moving scene, with one channel kept and the others set.
save_tinted() { echo "return function(frame) return frame:multiply { 0, 1, 0 }:add { $1, 0, $2 } end" >"$script"; }
has_tint() { [ "$(screen -format "%[fx:p{$1}.r] %[fx:p{$1}.b]" info:)" = "$2" ]; }

touch "$log"
Xvfb -displayfd 3 -screen 0 800x450x24 -fbdir "$scratch" -nolisten tcp 3>"$scratch/display" 2>>"$log" &
await "a display" test -s "$scratch/display"
DISPLAY=:$(<"$scratch/display")
export DISPLAY

cp examples/engine/effect.lua "$script"
XDG_RUNTIME_DIR=$scratch UMBRA_CACHE_DIR=$scratch/cache VK_LOADER_DEBUG=layer VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation \
  VK_LAYER_ENABLES=VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT \
  "$UMBRA_BUILD/examples/engine/engine" "$script" >>"$log" 2>&1 &
engine=$!
await "the validation layer" grep -q 'Insert instance layer.*VK_LAYER_KHRONOS_validation' "$log"
await "a filtered frame" has_a_picture
moves "a moving scene"
screen -crop 640x360+0+0 +repage "$UMBRA_BUILD/engine.png"

save_tinted 1 0
await "a reload on save" has_tint 320,180 "1 0"
echo "return function(frame) return frame:brightnes(2) end" >"$script"
await "the error of a bad script" logged "effect.lua:1: an image has no 'brightnes'"
moves "a frame after it"
moves "and another"
has_tint 320,180 "1 0" || fail "the last good script"
save_tinted 0 1
await "a reload after the error" has_tint 320,180 "0 1"
xdotool search --name "umbra in an engine" windowsize 800 450
await "a larger picture in a larger window" has_tint 799,449 "0 1"

kill "$engine"
wait "$engine" || fail "a clean exit"
! grep -q 'Validation \(Error\|Warning\)' "$log" || fail "no validation message"
echo "engine: a clean exit, and no validation message"
