file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(spriteyard_simd STATIC ${sources})
add_library(Spriteyard::simd ALIAS spriteyard_simd)
# Highway compiles each kernel file once for every target by including it again, so none can be joined.
set_target_properties(spriteyard_simd PROPERTIES EXPORT_NAME simd UNITY_BUILD OFF POSITION_INDEPENDENT_CODE ON)
target_link_libraries(spriteyard_simd PUBLIC spriteyard_runtime PRIVATE hwy::hwy $<BUILD_INTERFACE:yard_options>)
# The kernels keep vectors in classes, which those of no fixed size do not allow. Arm uses NEON.
target_compile_definitions(spriteyard_simd PRIVATE
    "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV|HWY_SSSE3)")

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS simd.h)
file(READ simd.h text)
string(REPLACE "core/raster/raster.h" "spriteyard.h" text "${text}")
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/include/spriteyard_simd.h CONTENT "@text@" @ONLY)

install(TARGETS spriteyard_simd EXPORT SpriteyardSimd)
install(EXPORT SpriteyardSimd NAMESPACE Spriteyard:: DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/include/spriteyard_simd.h TYPE INCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/include/spriteyard_simd.h DESTINATION ${own_include_folder})
