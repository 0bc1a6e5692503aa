pathlab_sdk::export!(stock_treasure::register);
