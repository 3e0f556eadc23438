# Every test that depends on the Lua, on LuaJIT. Those of the command and of the core alone do not.
need_to_test
build_for_lua jit
if [[ ${1:--} == -* ]]; then
  mapfile -t specs < <(find spec -name '*_spec.lua' -not -path 'spec/cli/*')
  set -- "${specs[@]}" spec/c/test_lua_{host,restricted,states}.c "$@"
fi
exec bash spec/run.sh "$@"
