pkg_check_modules(CRITERION REQUIRED IMPORTED_TARGET criterion)
pkg_check_modules(SUPPORT REQUIRED IMPORTED_TARGET vterm jansson)

# Tests may use any module, and whatever the system offers.
include_directories(${PROJECT_SOURCE_DIR}/include)
add_compile_definitions(_GNU_SOURCE)

# Helpers for tests and benchmarks alike, so none of them uses Criterion.
file(GLOB sources CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${sources})
target_include_directories(support PUBLIC .)
target_link_libraries(support PUBLIC ${all_modules} PkgConfig::SUPPORT util)
target_compile_definitions(support PUBLIC GAME="${PROJECT_BINARY_DIR}/savethedog"
                                          SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
add_dependencies(support savethedog)

# Each folder that holds test_*.c files becomes one Criterion program, test-FOLDER.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
list(TRANSFORM tests REPLACE "/.*" "")
list(REMOVE_DUPLICATES tests)
foreach(folder ${tests})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  add_executable(test-${folder} ${sources})
  target_link_libraries(test-${folder} PRIVATE support PkgConfig::CRITERION)
  # Criterion's macros are not written for these warnings.
  target_compile_options(test-${folder} PRIVATE -Wno-pedantic -Wno-conversion -Wno-sign-compare
                                                -Wno-format-nonliteral)
  add_test(NAME ${folder} COMMAND test-${folder})
  # Without these, a leak or undefined behaviour is printed and the test still passes.
  set_tests_properties(${folder} PROPERTIES TIMEOUT 400 ENVIRONMENT
    "ASAN_OPTIONS=abort_on_error=1;UBSAN_OPTIONS=halt_on_error=1:abort_on_error=1")
endforeach()

# The longest start first, so that no core idles at the end.
set_tests_properties(solve screens game sim cli PROPERTIES COST 100)

# Dialogs are built from `ui` alone: neither its tests nor the program they drive link more.
add_executable(ui-sample ui/sample/sample.c)
target_link_libraries(ui-sample PRIVATE ui)
add_dependencies(test-ui ui-sample)
target_sources(test-ui PRIVATE support/pty.c support/shell.c)
set_property(TARGET test-ui PROPERTY LINK_LIBRARIES ui PkgConfig::SUPPORT PkgConfig::CRITERION util)
target_include_directories(test-ui PRIVATE .)
target_compile_definitions(test-ui PRIVATE GAME="${PROJECT_BINARY_DIR}/savethedog"
                                           UI_SAMPLE="${PROJECT_BINARY_DIR}/ui-sample")

# Without a network the other tests still build, and those over SSH say what they lack.
set(sshd_folder ${PROJECT_BINARY_DIR}/sshd)
add_custom_command(OUTPUT ${sshd_folder}/usr/sbin/sshd COMMENT "Unpacking sshd"
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/remote/unpack_sshd ${sshd_folder} || true)
add_custom_target(unpacked-sshd DEPENDS ${sshd_folder}/usr/sbin/sshd)
add_dependencies(test-remote unpacked-sshd)
target_compile_definitions(test-remote PRIVATE SSHD_FOLDER="${sshd_folder}")

# Each bench/NAME.c becomes the program bench-NAME.
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.c)
add_custom_target(benchmarks)
foreach(source ${benchmarks})
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench-${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(bench-${name} PRIVATE support)
  add_dependencies(benchmarks bench-${name})
endforeach()
