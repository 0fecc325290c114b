# Gives a target the project's include root and warnings.
function(catmaze_configure target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        # Designated initialisers leave out members on purpose, to take their defaults.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers)
    endif()
    if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # In a unity build GCC takes each source file for a header.
        target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${CATMAZE_WERROR})
endfunction()

# Makes one static library of every source file in `folder` and below.
function(catmaze_library target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_library(${target} STATIC ${sources})
    catmaze_configure(${target})
endfunction()

# Compiles the files in assets/ into `target`, so that the program runs from anywhere.
function(catmaze_embed_assets target)
    set(root ${PROJECT_SOURCE_DIR}/assets)
    set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
    set(output ${PROJECT_BINARY_DIR}/generated/embedded_assets.cpp)
    file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${root}/*)
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DROOT=${root} -DOUTPUT=${output} -P ${script}
        DEPENDS ${assets} ${script}
        COMMENT "Embedding assets"
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
