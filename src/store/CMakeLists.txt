pkg_check_modules(STORE REQUIRED IMPORTED_TARGET jansson sqlite3 nettle)
add_module(store PkgConfig::STORE)
