find_package(pegtl 3.2 REQUIRED)
find_package(GIF 5.1 REQUIRED)

set(common <QCoreApplication> <QHash> <QImage> <QSet> <algorithm> <optional> <variant>)

yard_layer(yard_model FOLDER model USES spriteyard_runtime Qt6::Gui PRECOMPILE ${common})
yard_layer(yard_render FOLDER render USES yard_model spriteyard_simd)
yard_layer(yard_edit FOLDER edit USES yard_render MOC PRECOMPILE ${common})
yard_layer(yard_codegen FOLDER codegen USES yard_render PRECOMPILE ${common})
qt_add_resources(yard_codegen runtime BASE ${PROJECT_BINARY_DIR}/include PREFIX /
    FILES ${PROJECT_BINARY_DIR}/include/spriteyard.h)
yard_layer(yard_formats FOLDER formats USES yard_render PRECOMPILE ${common})
target_link_libraries(yard_formats PRIVATE taocpp::pegtl GIF::GIF Qt6::Svg)
