# The same source and the same specs, on LuaJIT.
need_to_test
need luajit libluajit-5.1-dev
build luajit -DUMBRA_LUAJIT=ON -DUMBRA_TESTS=ON
export UMBRA_LUA=luajit LUA_CPATH="$UMBRA_BUILD/lua/?.so;;"
exec bash spec/run.sh "$@"
