//! The seed and the parameters of one run of an algorithm.

use std::ffi::CStr;

use pathlab_abi::PathlabValue;

use crate::{Param, Rng};

/// The seed, and the values of the parameters that [`Info`](crate::Info) declared.
///
/// Asking for a parameter that was not declared is a bug in the plugin, and panics.
pub struct Setup<'a> {
    pub(crate) seed: u64,
    pub(crate) params: &'a [Param],
    pub(crate) values: &'a [PathlabValue],
}

impl Setup<'_> {
    /// A random generator that the seed fixes.
    #[inline]
    pub fn rng(&self) -> Rng {
        Rng::new(self.seed)
    }

    /// The value of a [`Param::number`].
    pub fn number(&self, name: &str) -> f64 {
        self.value(name).number
    }

    /// The value of a [`Param::integer`].
    pub fn integer(&self, name: &str) -> i64 {
        self.number(name) as i64
    }

    /// The value of a [`Param::choice`] or a [`Param::text`].
    pub fn text(&self, name: &str) -> &str {
        // SAFETY: the ABI promises a string that ends in zero and lives as long as the values do.
        unsafe { CStr::from_ptr(self.value(name).text) }.to_str().unwrap_or_default()
    }

    fn value(&self, name: &str) -> &PathlabValue {
        match self.params.iter().position(|param| param.name == name) {
            Some(index) => &self.values[index],
            None => panic!("the parameter `{name}` is not declared in this algorithm's Info"),
        }
    }
}
