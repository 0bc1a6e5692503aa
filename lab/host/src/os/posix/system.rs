//! What the machine is.

use std::{env::consts::ARCH, ffi::CStr};

use crate::os::{System, memory::page_bytes};

impl System {
    pub fn describe() -> Self {
        let mut load = 0.0;
        // SAFETY: the calls only fill in the struct, for which zeros are a valid start, and one number.
        let names = unsafe {
            let mut names: libc::utsname = std::mem::zeroed();
            libc::uname(&mut names);
            libc::getloadavg(&mut load, 1);
            names
        };
        let text = |name: &[libc::c_char]| {
            CStr::from_bytes_until_nul(bytemuck::cast_slice(name))
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned()
        };
        Self {
            name: text(&names.nodename),
            cpu: ARCH.into(),
            cores: setting(libc::_SC_NPROCESSORS_ONLN).max(1) as u32,
            memory_mb: total_memory() >> 20,
            system: format!("{} {} {ARCH} (POSIX back end)", text(&names.sysname), text(&names.release)),
            load,
        }
    }

    /// What is free is not known, so a run plans with half of all.
    pub fn free_memory() -> u64 {
        total_memory() / 2
    }

    pub fn busy_cores() -> Option<f64> {
        None
    }
}

fn total_memory() -> u64 {
    setting(libc::_SC_PHYS_PAGES) * page_bytes()
}

fn setting(name: libc::c_int) -> u64 {
    // SAFETY: it only reads a setting.
    unsafe { libc::sysconf(name) }.max(0) as u64
}
