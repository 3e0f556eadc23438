build_benchmarks
exec bash bench/run.sh "$@"
