cmake_minimum_required(VERSION 3.16)
project(consumer ${LANGUAGE})

find_package(sprite ${WANTED} REQUIRED)
add_executable(hello ${HELLO})
target_link_libraries(hello PRIVATE sprite::sprite)
