# cmake -B build -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_CXX_COMPILER=avr-g++
cmake_minimum_required(VERSION 3.18)
project(Firmware CXX)

find_package(Spriteyard REQUIRED)

add_executable(firmware.elf main.cpp)
target_compile_options(firmware.elf PRIVATE -mmcu=atmega328p -Os -Wall -Wextra -Werror)
target_link_options(firmware.elf PRIVATE -mmcu=atmega328p)
target_link_libraries(firmware.elf PRIVATE Spriteyard::runtime)
spriteyard_add_header(firmware.elf ../art.yard PRESET nokia ITEMS falcon rock gem OPTIONS --progmem)
