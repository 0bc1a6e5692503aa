pathlab_sdk::export!(stock_maze_generators::register);
