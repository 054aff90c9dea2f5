# add_layer and add_program: the targets that the source is built as.

add_compile_definitions(_GNU_SOURCE MAZERACE_VERSION="${PROJECT_VERSION}")
include_directories(${PROJECT_SOURCE_DIR})
if(MAZERACE_SANITIZE)
    add_compile_options(-fsanitize=${MAZERACE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${MAZERACE_SANITIZE})
endif()

# Both programs read bytes from strangers.
if(CMAKE_BUILD_TYPE STREQUAL Release AND NOT WIN32 AND NOT MAZERACE_SANITIZE)
    add_compile_options(-fstack-protector-strong -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=3)
    add_link_options(LINKER:-z,relro,-z,now)
endif()

# A file whose name ends in _posix.c or _windows.c is built for that system alone.
if(WIN32)
    set(OTHER_SYSTEMS_FILES "_posix\\.c$")
    add_compile_definitions(_POSIX_THREAD_SAFE_FUNCTIONS __USE_MINGW_ANSI_STDIO=1 SDL_MAIN_HANDLED)
    link_libraries(winmm)
else()
    set(OTHER_SYSTEMS_FILES "_windows\\.c$")
endif()

set(STRICT_WARNINGS -Wall -Wextra -Wconversion -Wno-sign-conversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
    -Wformat=2 -Wundef -Wvla -Wwrite-strings $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation>
    $<$<BOOL:${MAZERACE_WERROR}>:-Werror>)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty_main.c CONTENT "int main(void) { return 0; }\n")

add_custom_target(arrows)

# A static library of every C file under FOLDERS. A throw-away program links all of it against USES alone, so that a
# call into any other layer fails the build.
function(add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "FOLDERS;USES")
    list(TRANSFORM layer_FOLDERS APPEND /*.c OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    list(FILTER sources EXCLUDE REGEX ${OTHER_SYSTEMS_FILES})
    add_library(${name} STATIC ${sources})
    target_compile_options(${name} PRIVATE ${STRICT_WARNINGS})
    target_link_libraries(${name} PUBLIC ${layer_USES})

    add_executable(${name}_arrows EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty_main.c)
    target_link_libraries(${name}_arrows PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,${name}>)
    set_target_properties(${name}_arrows PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/arrows)
    add_dependencies(arrows ${name}_arrows)
endfunction()

function(add_program name main)
    cmake_parse_arguments(PARSE_ARGV 2 program "" "" "USES")
    add_executable(${name} ${main})
    target_compile_options(${name} PRIVATE ${STRICT_WARNINGS})
    target_link_libraries(${name} PRIVATE ${program_USES})
endfunction()
