add_module(screens term store solve tank)
target_include_directories(screens PRIVATE .)
