cmake_minimum_required(VERSION 4.4)
project(mazerace VERSION 0.1.0 DESCRIPTION "A multiplayer maze race for the LAN" LANGUAGES C)

option(MAZERACE_CLIENT "Build the game; without it nothing graphical is needed" ON)
option(MAZERACE_WERROR "Treat warnings in the source as errors" OFF)
set(MAZERACE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# Clang is there for the fuzzers.
set(oldest_GNU 16)
set(oldest_Clang 22)
if(CMAKE_C_COMPILER_VERSION VERSION_LESS "${oldest_${CMAKE_C_COMPILER_ID}}")
    message(FATAL_ERROR "Maze Race needs GCC ${oldest_GNU} or Clang ${oldest_Clang}, and ${CMAKE_C_COMPILER} is "
                        "version ${CMAKE_C_COMPILER_VERSION}. Name a newer one in CC, and use a new build folder.")
endif()
set(CMAKE_C_STANDARD 23)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Libraries.cmake)
include(cmake/Layers.cmake)
option(MAZERACE_TESTS "Build the tests; on at first if cmocka is installed" ${cmocka_FOUND})

# Each layer may call only what it names. docs/architecture.md draws these arrows.
add_layer(common   FOLDERS common         USES PkgConfig::inih PkgConfig::utf8proc)
add_layer(protocol FOLDERS protocol       USES common PkgConfig::cjson PkgConfig::sodium)
add_layer(platform FOLDERS platform       USES protocol PkgConfig::uv)
add_layer(storage  FOLDERS server/storage USES platform PkgConfig::sqlite)
add_layer(server_core FOLDERS server/core USES protocol)
add_layer(server   FOLDERS server/net     USES server_core storage)
add_program(mazerace-server server/main.c USES server)

if(MAZERACE_CLIENT)
    add_layer(client_core FOLDERS client/core USES protocol m)
    add_layer(client_net  FOLDERS client/net  USES client_core server)
    add_layer(client_cli  FOLDERS client/cli  USES client_net PkgConfig::png)
    add_layer(window      FOLDERS client/window USES client_net PkgConfig::sdl $<TARGET_NAME_IF_EXISTS:PkgConfig::fontconfig>)
    add_program(mazerace client/main.c USES client_cli window)
endif()

if(WIN32)
    include(packaging/windows/Install.cmake)
else()
    include(packaging/linux/Install.cmake)
endif()

if(MAZERACE_TESTS AND MAZERACE_CLIENT)
    enable_testing()
    add_subdirectory(tests)
endif()
