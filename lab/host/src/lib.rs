//! Internal to pathlab: finds plugins, and runs them in worker processes.
