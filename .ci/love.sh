# Runs spec/love and examples/love in LOVE, under Xvfb. It leaves a screenshot in build/release/love.png.
need love
need_to_test
build_for_lua jit
source .ci/x11.sh
export ALSOFT_DRIVERS=null XDG_DATA_HOME=$scratch

is_lit() { [ "$(screen -format "%[fx:p{$1}.r > 0.95]" info:)" = 1 ]; }
has_left() { ! is_lit "$1"; }

open_screen 480x270
timeout 120 love spec/love >>"$log" 2>&1 || fail "spec/love to pass"
echo "love: ImageData both ways, and our DDS files"

stdbuf -oL love examples/love >>"$log" 2>&1 &
await "a lit lantern" is_lit 240,135
screen "$UMBRA_BUILD/love.png"
xdotool mousemove 10 10 keydown Right
await "a lantern that moves" has_left 240,135
! logged Error || fail "no error"
