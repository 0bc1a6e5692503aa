//! The live ABI is still version 1's: the same layouts under the same names, and the same constants.

mod types;

use abi_stable::{StableAbi, abi_stability::check_layout_compatibility};
use pathlab_abi::layout::LAYOUTS;

#[test]
fn every_layout_of_version_1_is_accepted() {
    for (name, frozen) in types::LAYOUTS {
        let (_, live) = LAYOUTS.iter().find(|(own, _)| own == name).expect("no layout is ever dropped");
        if let Err(fault) = check_layout_compatibility(live, frozen).into_result() {
            panic!(
                "{name:?} has changed, which breaks every compiled plugin; add an extension instead\n{fault}"
            );
        }
    }
}

#[test]
fn two_fields_that_change_places_are_caught() {
    #[repr(C)]
    #[derive(StableAbi)]
    struct PathlabGrid {
        cells: *const u8,
        cell_count: usize,
        height: u32,
        width: u32,
    }
    assert!(check_layout_compatibility(pathlab_abi::PathlabGrid::LAYOUT, PathlabGrid::LAYOUT).is_err());
}

/// The frozen types take these from the live package, so comparing layouts would not notice a change.
#[test]
fn the_package_keeps_its_name_and_major_version() {
    assert_eq!((env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION_MAJOR")), ("pathlab-abi", "1"));
}

#[test]
fn every_constant_of_version_1_keeps_its_type_and_value() {
    macro_rules! same {
        ($($name:ident)*) => { $(assert_eq!(pathlab_abi::$name, types::$name, stringify!($name));)* };
    }
    same! {
        PATHLAB_ABI_VERSION ENTRY_SYMBOL PATHLAB_CLAIM_OPTIMAL PATHLAB_CLAIM_COMPLETE PATHLAB_CLAIM_PERFECT
        PATHLAB_CLAIM_UNIFORM PATHLAB_PARAM_NUMBER PATHLAB_PARAM_INTEGER PATHLAB_PARAM_CHOICE
        PATHLAB_PARAM_TEXT PATHLAB_OK PATHLAB_NO_PATH PATHLAB_GAVE_UP PATHLAB_UNSUPPORTED
        PATHLAB_OUT_OF_MEMORY PATHLAB_FAILED TRACE_ID PATHLAB_EVENT_VISIT PATHLAB_EVENT_DISCARD
        PATHLAB_EVENT_CARVE PATHLAB_EVENT_WALL MAZE_ID PATHLAB_MAZE_SQUARE PATHLAB_MAZE_HEX
        PATHLAB_MAZE_WEAVE PATHLAB_MAZE_3D PATHLAB_MAZE_NORTH PATHLAB_MAZE_EAST PATHLAB_MAZE_SOUTH
        PATHLAB_MAZE_WEST PATHLAB_MAZE_UP PATHLAB_MAZE_DOWN PATHLAB_MAZE_UNDER_NORTH_SOUTH
        PATHLAB_MAZE_UNDER_EAST_WEST PATHLAB_HEX_NORTH PATHLAB_HEX_NORTH_EAST PATHLAB_HEX_SOUTH_EAST
        PATHLAB_HEX_SOUTH PATHLAB_HEX_SOUTH_WEST PATHLAB_HEX_NORTH_WEST PATHLAB_MAZE_ABSENT SHIP_ID
        PATHLAB_SHIP_OPEN PATHLAB_SHIP_FLOODED PATHLAB_SHIP_BULKHEAD TREASURE_ID PATHLAB_TREASURE_VALUE
        PATHLAB_TREASURE_TIME PATHLAB_TREASURE_TIME_KNOWN PATHLAB_TREASURE_AIRPORT PATHLAB_TREASURE_DEEPEST
        GRID_ID PATHLAB_GRID_BLOCKED PATHLAB_GRID_OPEN
    }
}
