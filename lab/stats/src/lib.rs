//! Internal to pathlab: rankings, intervals and verdicts from result rows.
