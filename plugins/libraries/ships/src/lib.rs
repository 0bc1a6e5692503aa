pathlab_sdk::export!(stock_ships::register);
