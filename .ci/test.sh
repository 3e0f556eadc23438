need_to_test
build release -DUMBRA_TESTS=ON
exec bash spec/run.sh "$@"
