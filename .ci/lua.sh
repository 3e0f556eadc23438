# Runs tests on another version of Lua. With no specs named, it takes a short suite of those that
# depend on the language most.
version=${1:-}
shift || true
need_to_test
build_for_lua "$version"
[ $# -gt 0 ] || set -- spec/api spec/hosts/{pixel_layout,reader,start_to_bytes}_spec.lua spec/own_kernels/composite_spec.lua \
  spec/dialects/isf_spec.lua spec/memory/collector_spec.lua spec/c/test_lua_{host,restricted,states}.c \
  --without spec/api/random_calls --without spec/api/odd_values
exec bash spec/run.sh "$@"
