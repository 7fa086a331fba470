# cmake -B build -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_CXX_COMPILER=arm-none-eabi-g++
cmake_minimum_required(VERSION 3.18)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
project(Boards CXX)

find_package(Spriteyard REQUIRED)

foreach(cpu arm7tdmi cortex-m0)
    add_executable(${cpu}.elf main.cpp)
    target_compile_options(${cpu}.elf PRIVATE
        -mcpu=${cpu} -mthumb -Os -ffreestanding -fno-exceptions -fno-rtti -Wall -Wextra -Werror)
    target_link_options(${cpu}.elf PRIVATE -mcpu=${cpu} -mthumb -nostdlib -Wl,--entry=start)
    target_link_libraries(${cpu}.elf PRIVATE Spriteyard::runtime gcc)
    spriteyard_add_header(${cpu}.elf ../art.yard PRESET nokia)
endforeach()
