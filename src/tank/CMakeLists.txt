add_module(tank steer fx)
