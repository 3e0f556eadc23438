file(GLOB sources CONFIGURE_DEPENDS *.c)

# The Lua half is the same for every version of Lua.
add_library(umbra_lua_half OBJECT)
umbra_embed(umbra_lua_half "${CMAKE_CURRENT_SOURCE_DIR}/umbra" lua sources.h umbra_lua_source umbra_lua_sources)
umbra_set_flags(umbra_lua_half)
target_include_directories(umbra_lua_half PRIVATE .)

# LuaRocks moves each file on its own, so none of them could find a shared core.
set(usual_core umbra)
if(UMBRA_ROCK)
  set(usual_core umbra_static)
endif()

# Compiles the binding for one version of Lua, as umbra_binding for a host to link and as
# umbra_module for `require`. Both names gain `suffix`.
function(umbra_add_module version suffix folder)
  add_library(umbra_lua_objects${suffix} OBJECT ${sources})
  umbra_set_flags(umbra_lua_objects${suffix})
  target_compile_definitions(umbra_lua_objects${suffix} PRIVATE UMBRA_BUILDING)
  target_include_directories(umbra_lua_objects${suffix} PRIVATE . include "${PROJECT_SOURCE_DIR}/core/include")
  target_link_libraries(umbra_lua_objects${suffix} PRIVATE umbra_lua_headers_${version})
  set(objects $<TARGET_OBJECTS:umbra_lua_objects${suffix}> $<TARGET_OBJECTS:umbra_lua_half>)

  add_library(umbra_binding${suffix} STATIC ${objects})
  set_target_properties(umbra_binding${suffix} PROPERTIES OUTPUT_NAME umbra_lua${suffix})
  target_include_directories(umbra_binding${suffix} PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")

  add_library(umbra_module${suffix} MODULE ${objects})
  umbra_seal(umbra_module${suffix})
  set_target_properties(umbra_module${suffix} PROPERTIES PREFIX "" OUTPUT_NAME umbra
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")
  target_link_libraries(umbra_module${suffix} PRIVATE ${usual_core})
  if(APPLE)
    target_link_options(umbra_module${suffix} PRIVATE -undefined dynamic_lookup)
  elseif(WIN32)
    target_link_libraries(umbra_module${suffix} PRIVATE umbra_lua_runtime_${version})
  endif()
endfunction()

umbra_add_module(${lua_version} "" lua)
set_target_properties(umbra_binding PROPERTIES EXPORT_NAME _binding)
foreach(version IN LISTS other_luas)
  umbra_add_module(${version} _${version} lua/${version})
endforeach()

function(umbra_add_binding name core)
  add_library(umbra_${name} INTERFACE)
  add_library(umbra::${name} ALIAS umbra_${name})
  set_target_properties(umbra_${name} PROPERTIES EXPORT_NAME ${name})
  target_link_libraries(umbra_${name} INTERFACE umbra_binding ${core})
endfunction()
umbra_add_binding(lua ${usual_core})
umbra_add_binding(lua_static umbra_static)
