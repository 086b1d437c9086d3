add_module(steer base)
