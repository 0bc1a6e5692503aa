pathlab_sdk::export!(stock_grids::register);
