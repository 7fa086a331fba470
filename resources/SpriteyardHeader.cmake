# spriteyard_add_header(TARGET PROJECT [OUTPUT NAME] [PRESET NAME] [LANGUAGE NAME] [NAMESPACE NAME]
#                       [ITEMS NAME...] [OPTIONS FLAG...])
#
# Exports PROJECT to a header that TARGET can include, now and whenever the project changes. The header is named
# after the project unless OUTPUT names it. OPTIONS go to `spriteyard export` as they are.
function(spriteyard_add_header target project)
    cmake_parse_arguments(PARSE_ARGV 2 header "" "OUTPUT;PRESET;LANGUAGE;NAMESPACE" "ITEMS;OPTIONS")
    if(header_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "spriteyard_add_header does not know: ${header_UNPARSED_ARGUMENTS}")
    endif()
    if(TARGET spriteyard)
        set(program spriteyard)
    else()
        find_program(SPRITEYARD_PROGRAM spriteyard HINTS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../../bin
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
        set(program ${SPRITEYARD_PROGRAM})
    endif()

    get_filename_component(project "${project}" ABSOLUTE)
    if(NOT header_OUTPUT)
        get_filename_component(header_OUTPUT "${project}" NAME_WLE)
        string(APPEND header_OUTPUT .h)
    endif()
    get_filename_component(header "${header_OUTPUT}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}/${target}_art")
    get_filename_component(folder "${header}" DIRECTORY)
    file(MAKE_DIRECTORY "${folder}")

    list(TRANSFORM header_ITEMS PREPEND --item=)
    foreach(option PRESET LANGUAGE NAMESPACE)
        if(DEFINED header_${option})
            string(TOLOWER ${option} flag)
            list(APPEND header_OPTIONS --${flag}=${header_${option}})
        endif()
    endforeach()

    # A header that comes out the same keeps its date, so the stamp records that it was checked.
    get_filename_component(name "${header}" NAME)
    set(stamp "${CMAKE_CURRENT_BINARY_DIR}/${target}_${name}.stamp")
    add_custom_command(OUTPUT "${stamp}" BYPRODUCTS "${header}"
        COMMAND ${program} export "${project}" -o "${header}" ${header_ITEMS} ${header_OPTIONS}
        COMMAND ${CMAKE_COMMAND} -E touch "${stamp}"
        DEPENDS "${project}" ${program}
        COMMENT "Exporting ${name}" VERBATIM)
    string(MAKE_C_IDENTIFIER "${target}_${name}" step)
    add_custom_target(${step} DEPENDS "${stamp}")
    add_dependencies(${target} ${step})
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
endfunction()
