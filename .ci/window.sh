# Drives `umbra watch --window` under Xvfb and the validation layer, and reads the screen.
# It leaves a screenshot in build/release/window.png.
need_to_test
need libglfw3-dev libimgui-dev
build release -DUMBRA_TESTS=ON -DUMBRA_WITH_WINDOW=ON
source .ci/x11.sh
shader=$scratch/tint.glsl
umbra=$UMBRA_BUILD/bin/umbra

save() { printf '/// @param level = 0 in [0, 1]\nvec4 tint(float level) { return vec4(%s, 1); }\n' "$1" >"$shader"; }
shows() { [ "$(screen -format '%[fx:p{700,300}.r] %[fx:p{700,300}.g] %[fx:p{700,300}.b]' info:)" = "$1" ]; }
drag_slider() { xdotool mousemove 60 18 sleep 0.3 mousedown 1 sleep 0.3 mousemove "$2" 18 sleep 0.3 mouseup 1 && shows "$1"; }

save 'vec3(level, 0, 1)'
env -u DISPLAY -u WAYLAND_DISPLAY "$umbra" watch --window "$shader" >"$log" 2>&1 && fail "a failure with no display"
logged "display" || fail "a word about the display"

open_screen 1280x720
start_validated "$umbra" watch --window "$shader"
await "the shader's picture" shows "0 0 1"
await "a slider that changes it" drag_slider "1 0 1" 319
save 'vec3(level, 1, 0)'
await "a reload that keeps the slider" shows "1 1 0"
save 'vec3(levle)'
await "the error of a bad shader" logged "levle"
sleep 1
screen "$UMBRA_BUILD/window.png"
shows "1 1 0" || fail "the last good picture"
await "a slider during the error" drag_slider "0 1 0" 0
await "the slider back" drag_slider "1 1 0" 319
[ "$(screen -format '%[fx:p{160,400}.r]' info:)" != 1 ] || fail "a picture beside the panel"
save 'vec3(0, level, 1)'
await "a reload after the error" shows "0 1 1"

kill -INT "$program"
wait "$program" || [ $? -eq 130 ] || fail "a clean exit"
! grep -q 'Validation \(Error\|Warning\)' "$log" || fail "no validation message"
echo "window: a clean exit, and no validation message"
