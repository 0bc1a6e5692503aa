//! Internal to pathlab: results in, charts and pages out.
