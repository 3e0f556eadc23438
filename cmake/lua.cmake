# Finds each Lua that the module is built for. `lua_version` is the main one, which the binding and
# the command use. Each VERSION gets the target umbra_lua_headers_VERSION, and
# umbra_lua_runtime_VERSION if its library is there too.
set(known_luas 5.1 5.2 5.3 5.4 5.5 jit)

# The version of the Lua whose headers are in `folder`, or "" if there are none.
function(umbra_lua_version_in folder out)
  set(${out} "" PARENT_SCOPE)
  if(EXISTS "${folder}/lua.h")
    file(STRINGS "${folder}/lua.h" lines REGEX "define[ \t]+LUA_VERSION_(NUM|MINOR_N)[ \t]")
    if(lines MATCHES "NUM[ \t]+501" AND EXISTS "${folder}/luajit.h")
      set(${out} jit PARENT_SCOPE)
    elseif(lines MATCHES "(NUM[ \t]+50|MINOR_N[ \t]+)([0-9])")
      set(${out} 5.${CMAKE_MATCH_2} PARENT_SCOPE)
    endif()
  endif()
endfunction()

# The start of the names of a version's cache variables: UMBRA_LUA, UMBRA_LUA52 or UMBRA_LUAJIT.
function(umbra_lua_prefix version out)
  string(REGEX REPLACE "^5\\.4$|\\." "" suffix ${version})
  string(TOUPPER "UMBRA_LUA${suffix}" prefix)
  set(${out} ${prefix} PARENT_SCOPE)
endfunction()

function(umbra_check_lua_library version prefix)
  cmake_push_check_state(RESET)
  set(CMAKE_REQUIRED_INCLUDES "${${prefix}_INCLUDE_DIR}")
  set(CMAKE_REQUIRED_LIBRARIES "${${prefix}_LIBRARY}" ${CMAKE_DL_LIBS} m)
  string(MAKE_C_IDENTIFIER "${prefix}_MATCHES_${${prefix}_LIBRARY}" matches)
  check_c_source_runs("#include <lauxlib.h>
    #include <lualib.h>
    #include <string.h>
    int main(void) {
      lua_State *L = luaL_newstate();
      luaL_openlibs(L);
      lua_getglobal(L, \"_VERSION\");
      int differs = strcmp(lua_tostring(L, -1), LUA_VERSION) != 0;
      lua_close(L);
      return differs;
    }" ${matches})
  cmake_pop_check_state()
  if(NOT ${matches})
    set(missing ${missing}
      "Lua ${version}'s library, as ${${prefix}_LIBRARY} is of another version. Set ${prefix}_LIBRARY" PARENT_SCOPE)
  endif()
endfunction()

function(umbra_search_for_lua version prefix)
  if(version STREQUAL "jit")
    find_path(${prefix}_INCLUDE_DIR luajit.h PATH_SUFFIXES luajit-2.1 luajit)
    find_library(${prefix}_LIBRARY NAMES luajit-5.1 luajit lua51)
    return()
  endif()
  string(REPLACE "." "" digits ${version})
  set(names lua${version} lua-${version} lua${digits})
  if(version STREQUAL "5.4")
    list(APPEND names lua)
  endif()
  # Homebrew keeps all but its newest Lua out of the usual paths.
  set(homebrew /opt/homebrew/opt/lua@${version} /usr/local/opt/lua@${version})
  find_path(${prefix}_INCLUDE_DIR lua.h HINTS ${homebrew} PATH_SUFFIXES ${names} include/lua lua)
  find_library(${prefix}_LIBRARY NAMES ${names} HINTS ${homebrew} PATH_SUFFIXES lib)
endfunction()

# Adds to `missing` what it cannot find.
function(umbra_find_lua version)
  if(NOT version IN_LIST known_luas)
    list(JOIN known_luas ", " known_luas)
    message(FATAL_ERROR "umbra builds for these versions of Lua: ${known_luas}. '${version}' is not one of them.")
  endif()
  umbra_lua_prefix(${version} prefix)
  umbra_search_for_lua(${version} ${prefix})
  set(headers "${${prefix}_INCLUDE_DIR}")
  umbra_lua_version_in("${headers}" found)
  if(NOT found STREQUAL version)
    set(wanted "Lua ${version}'s lua.h (Debian: liblua${version}-dev)")
    if(version STREQUAL "jit")
      set(wanted "LuaJIT's luajit.h (Debian: libluajit-5.1-dev)")
    endif()
    if(found)
      string(APPEND wanted ", as the one in ${headers} is of another version")
      unset(${prefix}_INCLUDE_DIR CACHE)
    endif()
    set(missing ${missing} "${wanted}. Set ${prefix}_INCLUDE_DIR, or UMBRA_LUA=OFF" PARENT_SCOPE)
    return()
  endif()

  if(version MATCHES "^(5.1|jit)$")
    find_path(UMBRA_COMPAT53_INCLUDE_DIR compat-5.3.h HINTS "${headers}" PATH_SUFFIXES lua5.1)
    # Debian keeps it beside Lua 5.1's lua.h, which must not hide LuaJIT's.
    list(APPEND headers "${UMBRA_COMPAT53_INCLUDE_DIR}")
    if(NOT UMBRA_COMPAT53_INCLUDE_DIR)
      list(APPEND missing
        "compat-5.3.h, from the c-api folder of lua-compat-5.3 (Debian: lua-compat53-dev). Set UMBRA_COMPAT53_INCLUDE_DIR")
    endif()
  endif()
  add_library(umbra_lua_headers_${version} INTERFACE)
  target_include_directories(umbra_lua_headers_${version} SYSTEM INTERFACE ${headers})

  # For executables, and for the module on Windows. Elsewhere the host's Lua must be the only one.
  if(${prefix}_LIBRARY)
    if(NOT CMAKE_CROSSCOMPILING)
      umbra_check_lua_library(${version} ${prefix})
    endif()
    add_library(umbra_lua_runtime_${version} INTERFACE)
    target_link_libraries(umbra_lua_runtime_${version}
      INTERFACE umbra_lua_headers_${version} "${${prefix}_LIBRARY}" ${CMAKE_DL_LIBS} m)
  endif()
  set(missing "${missing}" PARENT_SCOPE)
endfunction()

# LuaRocks gives only the folder of the headers, so that may choose the version.
umbra_lua_version_in("${UMBRA_LUA_INCLUDE_DIR}" version_of_headers)
if(UMBRA_LUAJIT)
  set(lua_version jit)
elseif(UMBRA_LUA_VERSION)
  set(lua_version ${UMBRA_LUA_VERSION})
elseif(version_of_headers)
  set(lua_version ${version_of_headers})
else()
  set(lua_version 5.4)
endif()
if(version_of_headers STREQUAL lua_version)
  umbra_lua_prefix(${lua_version} lua_prefix)
  set(${lua_prefix}_INCLUDE_DIR "${UMBRA_LUA_INCLUDE_DIR}")
endif()

set(other_luas ${UMBRA_OTHER_LUAS})
list(REMOVE_DUPLICATES other_luas)
list(REMOVE_ITEM other_luas ${lua_version})
foreach(version IN LISTS lua_version other_luas)
  umbra_find_lua(${version})
endforeach()
if(TARGET umbra_lua_runtime_${lua_version})
  add_library(umbra_lua_runtime ALIAS umbra_lua_runtime_${lua_version})
endif()
