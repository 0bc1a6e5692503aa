pathlab_sdk::export!(stock_maze_solvers::register);
