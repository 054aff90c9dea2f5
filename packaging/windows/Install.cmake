# What the Windows zip holds.
enable_language(RC)
set(source ${PROJECT_SOURCE_DIR}/packaging)
set(made ${PROJECT_BINARY_DIR}/resources)
configure_file(${source}/windows/resources.rc.in ${made}/resources.rc @ONLY)

set(pictures)
foreach(size 16 32 48 256)
    add_custom_command(OUTPUT ${made}/${size}.png DEPENDS ${source}/icon.svg
                       COMMAND rsvg-convert -w ${size} -h ${size} -o ${made}/${size}.png ${source}/icon.svg)
    list(APPEND pictures ${made}/${size}.png)
endforeach()
add_custom_command(OUTPUT ${made}/icon.ico COMMAND icotool -c -o ${made}/icon.ico ${pictures} DEPENDS ${pictures})
add_library(resources OBJECT ${made}/resources.rc ${made}/icon.ico)
set_source_files_properties(${made}/resources.rc PROPERTIES OBJECT_DEPENDS "${made}/icon.ico;${source}/windows/manifest.xml")

# A shell does not wait for a windowed program. So the game is linked twice: mazerace.exe opens no console, and
# mazerace.com, which a shell prefers when somebody types "mazerace", is a console program.
add_program(mazerace-console client/main.c USES client_cli window)
set_target_properties(mazerace-console PROPERTIES OUTPUT_NAME mazerace SUFFIX .com)
set_target_properties(mazerace PROPERTIES WIN32_EXECUTABLE ON)
foreach(program mazerace mazerace-console mazerace-server)
    target_link_libraries(${program} PRIVATE resources)
    target_link_options(${program} PRIVATE -static -Wl,--gc-sections)
    install(TARGETS ${program} DESTINATION .)
endforeach()

set(fonts /usr/share/fonts/truetype)
install(FILES ${fonts}/quicksand/Quicksand-Medium.ttf ${fonts}/quicksand/Quicksand-Bold.ttf
              ${fonts}/dejavu/DejaVuSans.ttf ${fonts}/dejavu/DejaVuSans-Bold.ttf DESTINATION fonts)
foreach(package fonts-quicksand fonts-dejavu-core mingw-w64-common)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()
# Debian's copyright files refer to these by name.
install(FILES /usr/share/common-licenses/Apache-2.0 DESTINATION licences RENAME Apache-2.0.txt)
install(DIRECTORY $ENV{MAZERACE_WINDOWS_PREFIX}/licences ${PROJECT_SOURCE_DIR}/docs DESTINATION .
        REGEX "__pycache__|py$" EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
install(FILES ${source}/windows/README.txt DESTINATION .)

set(CPACK_GENERATOR ZIP)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_FILE_NAME mazerace-${PROJECT_VERSION}-windows-x64)
include(CPack)
