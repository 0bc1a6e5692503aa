pathlab_sdk::export!(stock_peers::register);
