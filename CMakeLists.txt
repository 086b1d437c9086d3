cmake_minimum_required(VERSION 3.18)
project(savethedog VERSION 0.1.0 LANGUAGES C)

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

add_compile_definitions(_GNU_SOURCE)
# A round must come out the same on every CPU: no fused multiply-add, and never -march=native or
# -ffast-math. Leaving errno alone changes no result and lets sqrt be one instruction.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                    -Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings)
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

# Declares the current folder as a module: all its C files, and what it may depend on.
function(add_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(${name} PUBLIC ${ARGN})
  set_property(GLOBAL APPEND PROPERTY savethedog_modules ${name})
endfunction()

file(GLOB modules CONFIGURE_DEPENDS src/*/CMakeLists.txt)
list(FILTER modules EXCLUDE REGEX "/src/cli/")
foreach(module ${modules})
  get_filename_component(folder ${module} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
get_property(all_modules GLOBAL PROPERTY savethedog_modules)
add_subdirectory(src/cli)

if(SAVETHEDOG_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
