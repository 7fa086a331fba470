# One program for all readers. Outside the fuzz preset it is only compiled, so that it keeps up with them.
if(SPRITEYARD_FUZZ)
    add_executable(yard_fuzz readers.cpp)
    target_link_options(yard_fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(yard_fuzz OBJECT readers.cpp)
endif()
target_link_libraries(yard_fuzz PRIVATE yard_formats yard_codegen)
