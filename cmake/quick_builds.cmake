# What makes building again quick. Each tool is used only where it is installed.

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With paths taken from the checkout's root, every checkout shares one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

find_program(MOLD mold)
if(MOLD AND (BUILD_TESTING OR CATMAZE_PRECOMPILE) AND NOT CMAKE_CROSSCOMPILING)
    add_link_options(-fuse-ld=mold)
endif()

# The headers after `target` are included by nearly every file of it.
function(catmaze_precompile target)
    if(CATMAZE_PRECOMPILE)
        list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
        target_precompile_headers(${target} PRIVATE ${ARGN})
    endif()
endfunction()
