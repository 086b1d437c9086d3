pkg_check_modules(EXPORT REQUIRED IMPORTED_TARGET cgif libpng jansson)
add_module(export render PkgConfig::EXPORT)
