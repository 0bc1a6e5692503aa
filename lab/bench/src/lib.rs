//! Internal to pathlab: scenarios, planning and sampling.
