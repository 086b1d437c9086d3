# Chipmunk ships no pkg-config or CMake file. Its static library saves a lookup on every call.
find_library(CHIPMUNK_LIBRARY NAMES libchipmunk.a chipmunk REQUIRED)
find_path(CHIPMUNK_INCLUDE chipmunk/chipmunk.h REQUIRED)
add_module(sim level steer ${CHIPMUNK_LIBRARY} m)
target_include_directories(sim SYSTEM PRIVATE ${CHIPMUNK_INCLUDE})
