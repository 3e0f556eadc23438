# Counts what the compiler emits for every example, and fails if that differs from the baseline.
# With --accept, the counts become the baseline.
build release
# The counts are those of a GPU's plan, which is what users run, though lavapipe runs it here.
export UMBRA_TUNE_FOR_GPU=1
baseline=$root/bench/baseline.txt
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
head -c $((64 * 36 * 4 * 3)) /dev/zero >frames
{
  lua5.4 "$root/bench/report.lua"
  for example in "$root"/examples/*.lua "$root"/examples/*/main.lua; do
    # One runs only in LOVE, and the other serves requests until it is stopped.
    [[ $example != */love/main.lua && $example != */server/main.lua ]] || continue
    case $(basename "$example" .lua) in
      brightness | caption | grade | portrait) words=("$root/docs/images/showcase.jpg") ;;
      contact_sheet) words=(sheet.png "$root/docs/images/showcase.jpg") ;;
      plot) words=(plot.png 1000) ;;
      video_filter) words=(64x36) ;;
      *) words=() ;;
    esac
    lua5.4 "$root/bench/report.lua" "$example" "${words[@]}" <frames
  done
} >report
if [ "${1:-}" = --accept ]; then
  tee "$baseline" <report
elif diff -u "$baseline" report; then
  cat report
else
  echo "umbra: the compiler's output changed. If that is meant: ./dev report --accept" >&2
  exit 1
fi
