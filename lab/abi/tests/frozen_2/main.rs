//! The live ABI still has the layouts and the constants that the second release added.

#[allow(dead_code, reason = "the test of release 1 uses the rest")]
#[path = "../frozen_1/types.rs"]
mod release_1;
mod types;

use abi_stable::abi_stability::check_layout_compatibility;
use pathlab_abi::layout::LAYOUTS;

#[test]
fn every_layout_of_release_2_is_accepted() {
    for (name, frozen) in types::LAYOUTS {
        let (_, live) = LAYOUTS.iter().find(|(own, _)| own == name).expect("no layout is ever dropped");
        if let Err(fault) = check_layout_compatibility(live, frozen).into_result() {
            panic!("{name:?} has changed; add an extension instead\n{fault}");
        }
    }
}

#[test]
fn every_constant_of_release_2_keeps_its_type_and_value() {
    macro_rules! same {
        ($($name:ident)*) => { $(assert_eq!(pathlab_abi::$name, types::$name, stringify!($name));)* };
    }
    same! {
        DYNAMIC_ID CHANGE_ID PATHLAB_DYNAMIC_DOOR PREPROCESS_ID REQUESTS_ID MOUSE_ID
        PATHLAB_MOUSE_WALL_NORTH PATHLAB_MOUSE_WALL_EAST PATHLAB_MOUSE_WALL_SOUTH PATHLAB_MOUSE_WALL_WEST
        TERRAIN_ID PATHLAB_DIAGONALS_NEVER PATHLAB_DIAGONALS_CLEAR PATHLAB_DIAGONALS_ONE
        PATHLAB_DIAGONALS_ALWAYS PATHLAB_STEP_COST_ENTER PATHLAB_STEP_COST_ENDS PATHLAB_STEP_COST_CELLS
        PATHLAB_TERRAIN_ALL_RULES
    }
}

/// These lines of the header are written by hand, and the rest comes from the Rust types.
#[test]
fn the_header_keeps_the_ids_of_release_2() {
    for name in ["dynamic", "terrain", "mouse", "requests", "change", "preprocess"] {
        let line = format!("#define PATHLAB_{}_ID \"{name}/1\"\n", name.to_uppercase());
        assert!(include_str!("../../include/pathlab.h").contains(&line), "{line}");
    }
}
