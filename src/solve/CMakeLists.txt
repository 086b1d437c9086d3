add_module(solve sim)
