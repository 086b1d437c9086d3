add_module(fx sim)
