add_module(render sim fx tank)
