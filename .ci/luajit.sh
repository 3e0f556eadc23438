# Every spec that depends on the Lua, on LuaJIT. The command and the other C tests do not.
need_to_test
build_for_lua jit
[[ ${1:--} != -* ]] || set -- --without spec/cli --without 'spec/c/test_\([^l]\|lua_vulkan\)' "$@"
exec bash spec/run.sh "$@"
