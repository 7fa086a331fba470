# find_package(Spriteyard) gives Spriteyard::runtime, which is one header, and spriteyard_add_header().
# Where Highway is installed it also gives Spriteyard::simd; ask for COMPONENTS simd to insist on that.

include(${CMAKE_CURRENT_LIST_DIR}/SpriteyardRuntime.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/SpriteyardHeader.cmake)
set(Spriteyard_runtime_FOUND TRUE)

if(NOT CMAKE_CROSSCOMPILING)
    find_package(hwy CONFIG QUIET)
endif()
if(hwy_FOUND AND EXISTS ${CMAKE_CURRENT_LIST_DIR}/SpriteyardSimd.cmake)
    include(${CMAKE_CURRENT_LIST_DIR}/SpriteyardSimd.cmake)
    set(Spriteyard_simd_FOUND TRUE)
elseif(Spriteyard_FIND_REQUIRED_simd)
    set(Spriteyard_FOUND FALSE)
    set(Spriteyard_NOT_FOUND_MESSAGE "The simd component needs Highway (libhwy-dev), here and when Spriteyard is built.")
endif()
