set(CHIPMUNK_PREFIX "" CACHE PATH "Where Chipmunk's lib and include are, if not the system's")
if(CHIPMUNK_PREFIX)
  set(only_there PATHS ${CHIPMUNK_PREFIX} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
endif()
# Chipmunk ships no pkg-config or CMake file. Its static library saves a lookup on every call.
unset(CHIPMUNK_LIBRARY CACHE)
unset(CHIPMUNK_INCLUDE CACHE)
find_library(CHIPMUNK_LIBRARY NAMES libchipmunk.a chipmunk ${only_there} PATH_SUFFIXES lib lib64 REQUIRED)
find_path(CHIPMUNK_INCLUDE chipmunk/chipmunk.h ${only_there} PATH_SUFFIXES include REQUIRED)

# engine/private.h lists what we rely on in Chipmunk's insides. Read it before allowing another.
file(STRINGS ${CHIPMUNK_INCLUDE}/chipmunk/chipmunk.h numbers REGEX "^#define CP_VERSION_(MAJOR|MINOR|RELEASE) ")
list(TRANSFORM numbers REPLACE "[^0-9]" "")
string(JOIN "." chipmunk_version ${numbers})
if(NOT chipmunk_version VERSION_EQUAL 7.0.3)
  message(FATAL_ERROR "savethedog needs Chipmunk 7.0.3, but ${CHIPMUNK_INCLUDE} has '${chipmunk_version}'")
endif()

add_module(sim ${CHIPMUNK_LIBRARY} m)
target_include_directories(sim PRIVATE .)
target_include_directories(sim SYSTEM PRIVATE ${CHIPMUNK_INCLUDE})
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  # It would store a vector's halves one by one and load them as one, which stalls the CPU.
  target_compile_options(sim PRIVATE -fno-tree-slp-vectorize)
endif()
if(APPLE)
  # Chipmunk's own vectors are laid out as Core Graphics' are, and need none of its headers.
  target_compile_definitions(sim PRIVATE CP_USE_CGTYPES=0)
endif()
keep_reserved_headers_to(engine)
