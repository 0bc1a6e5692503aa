pathlab_sdk::export!(stock_search::register);
