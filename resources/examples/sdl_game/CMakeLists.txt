cmake_minimum_required(VERSION 3.18)
project(Rocks CXX)

find_package(Spriteyard REQUIRED)
find_package(SDL2 REQUIRED)

add_executable(rocks main.cpp)
target_link_libraries(rocks PRIVATE Spriteyard::runtime SDL2::SDL2)
spriteyard_add_header(rocks ../art.yard NAMESPACE art ITEMS tank rock OPTIONS --font)
