cmake_minimum_required(VERSION 3.18)
project(savethedog VERSION 2.0.0 LANGUAGES C)

option(SAVETHEDOG_TESTS "Build the tests and benchmarks (needs Criterion and libvterm)" OFF)
option(SAVETHEDOG_STRICT "Treat compiler warnings as errors" OFF)
option(SAVETHEDOG_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SAVETHEDOG_LTO "Optimise across files in release builds" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# POSIX only. What needs more is in src/os. Other systems would hide even SIGWINCH and flock if
# asked for POSIX, so only Linux is.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_compile_definitions(_XOPEN_SOURCE=700)
endif()
# A round must come out the same on every CPU: no fused multiply-add, and never -march=native or
# -ffast-math. Leaving errno alone changes no result and lets sqrt be one instruction.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                    -Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings)
if(CMAKE_C_COMPILER_ID MATCHES Clang)
  # Our whole-number constants are enumerators, which newer versions count as types of their own.
  add_compile_options(-Wno-enum-float-conversion -Wno-enum-enum-conversion
                      -Wno-enum-compare-conditional)
endif()
if(SAVETHEDOG_STRICT)
  add_compile_options(-Werror)
endif()
if(SAVETHEDOG_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -g1)
  add_link_options(-fsanitize=address,undefined)
elseif(SAVETHEDOG_LTO)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(src)

include(GNUInstallDirs)
install(TARGETS savethedog)
install(FILES man/savethedog.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES man/savethedog-level.5 man/savethedog-trace.5
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man5)
install(FILES src/cli/completions/savethedog.bash RENAME savethedog
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES src/cli/completions/savethedog.zsh RENAME _savethedog
        DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES src/cli/completions/savethedog.fish
        DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
# Chipmunk is linked into the program, so its licence travels with it.
install(FILES /usr/share/doc/libchipmunk-dev/copyright RENAME chipmunk-copyright TYPE DOC OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The savethedog maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "physics puzzle for the terminal")
set(CPACK_PACKAGE_DESCRIPTION "Draw one line to keep a swarm of bees off the dog. With a hundred levels,
a level editor, a solver, a steering debugger and an aquarium.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ncurses-term)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME ${PROJECT_NAME}-${PROJECT_VERSION})
set(CPACK_SOURCE_IGNORE_FILES "^${PROJECT_SOURCE_DIR}/(build[^/]*|[.]git|[.]cache)(/|$)")
include(CPack)

if(SAVETHEDOG_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
