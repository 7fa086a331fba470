# find_package(Spriteyard) gives Spriteyard::runtime, which is one header.
# Where Highway is installed it also gives Spriteyard::simd; ask for COMPONENTS simd to insist on that.

include(${CMAKE_CURRENT_LIST_DIR}/SpriteyardRuntime.cmake)
set(Spriteyard_runtime_FOUND TRUE)

find_package(hwy CONFIG QUIET)
if(hwy_FOUND AND EXISTS ${CMAKE_CURRENT_LIST_DIR}/SpriteyardSimd.cmake)
    include(${CMAKE_CURRENT_LIST_DIR}/SpriteyardSimd.cmake)
    set(Spriteyard_simd_FOUND TRUE)
elseif(Spriteyard_FIND_REQUIRED_simd)
    set(Spriteyard_FOUND FALSE)
    set(Spriteyard_NOT_FOUND_MESSAGE "The simd component needs Highway (libhwy-dev), here and when Spriteyard is built.")
endif()
