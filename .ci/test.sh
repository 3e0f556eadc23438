need_to_test
build release -DUMBRA_TESTS=ON
# The slowest test compiles every filter four times over, so it waits to be named, as .ci/run does.
[ $# -gt 0 ] || set -- --without "$(<.ci/slowest.txt)"
exec bash spec/run.sh "$@"
