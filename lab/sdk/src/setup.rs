//! The seed and the parameters of one run of an algorithm.

use std::ffi::{CStr, CString};

use pathlab_abi::{self as abi, PathlabValue};

use crate::{Info, Param, Rng};

/// The seed, and the values of the parameters that [`Info`](crate::Info) declared.
///
/// Asking for a parameter that was not declared is a bug in the plugin, and panics.
///
/// ```
/// use pathlab_sdk::{Info, Param, Setup};
///
/// let info = Info::new("walker", "Walks at random")
///     .param(Param::choice("hand", "Which way it turns first", &["left", "right"]))
///     .param(Param::integer("patience", "Steps before it gives up", 100, 1..=1_000_000));
/// Setup::lend(info, 7, &[("hand", "right")], |setup| {
///     assert_eq!((setup.text("hand"), setup.integer("patience")), ("right", 100));
///     assert_eq!(setup.rng().below(1000), setup.rng().below(1000), "each call starts the same stream");
/// });
/// ```
pub struct Setup<'a> {
    pub(crate) seed: u64,
    pub(crate) params: &'a [Param],
    pub(crate) values: &'a [PathlabValue],
}

impl Setup<'_> {
    /// Lends a setup of your own to `call`, for a test. Parameters that are not named keep their presets.
    ///
    /// Panics unless the parameters are valid.
    pub fn lend<T>(info: Info, seed: u64, params: &[(&str, &str)], call: impl FnOnce(&Setup) -> T) -> T {
        let declared = info.params;
        for (name, _) in params {
            assert!(declared.iter().any(|param| param.name == *name), "no parameter is named `{name}`");
        }
        let given =
            |param: &Param| params.iter().find(|(name, _)| *name == param.name).map(|&(_, text)| text);
        let owned: Vec<_> = declared.iter().map(|param| value(param, given(param))).collect();
        let values: Vec<_> = owned
            .iter()
            .map(|(number, text)| PathlabValue { number: *number, text: text.as_ptr() })
            .collect();
        call(&Setup { seed, params: &declared, values: &values })
    }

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

/// A parameter's value as a number and as text.
fn value(param: &Param, given: Option<&str>) -> (f64, CString) {
    let mut words = param.text.split(',');
    let (number, text) = match (param.kind, given) {
        (abi::PATHLAB_PARAM_TEXT, _) => (Some(0.0), given.unwrap_or(&param.text).to_owned()),
        (abi::PATHLAB_PARAM_CHOICE, None) => (Some(0.0), words.next().unwrap_or_default().to_owned()),
        (abi::PATHLAB_PARAM_CHOICE, Some(text)) => {
            (words.position(|word| word == text).map(|position| position as f64), text.to_owned())
        }
        (_, None) => (Some(param.preset), param.preset.to_string()),
        (_, Some(text)) => (text.parse().ok().filter(|number| param.range.contains(number)), text.to_owned()),
    };
    number.zip(CString::new(text).ok()).unwrap_or_else(|| panic!("a bad value for `{}`", param.name))
}
