//! Loads a library, and reads its table.

use std::{
    error::Error,
    ffi::{CStr, c_char},
    path::Path,
};

use abi_stable::{abi_stability::check_layout_compatibility, type_layout::TypeLayout};
use pathlab_abi as abi;
use pathlab_core::{Problems, Role};

use crate::{ParamKind, ParamSpec, backend::Description, library::protocol::Code};

const NAME_LIMIT: usize = 200;
const TEXT_LIMIT: usize = 1000;
const LIST_LIMIT: usize = 1000;

/// The code that the worker program holds within itself.
#[derive(Clone, Copy)]
pub struct BuiltIn {
    pub problems: Problems,
    pub table: fn() -> &'static abi::PathlabPlugin,
}

pub(super) enum Loaded {
    Table(&'static [abi::PathlabAlgorithm]),
    Reference(Problems),
}

impl Loaded {
    pub(super) fn open(code: &Code, built_in: BuiltIn) -> Result<(Self, Vec<Description>), String> {
        let root = match code {
            Code::Reference => return Ok((Self::Reference(built_in.problems), Vec::new())),
            Code::BuiltIn => (built_in.table)(),
            Code::File(path) => load(path)?,
        };
        let algorithms = list(root.algorithms, root.algorithm_count, "algorithms")?;
        Ok((Self::Table(algorithms), algorithms.iter().map(describe).collect::<Result<_, _>>()?))
    }
}

fn load(path: &Path) -> Result<&'static abi::PathlabPlugin, String> {
    use libloading::os::unix::{Library, RTLD_LOCAL, RTLD_NOW};
    // SAFETY: loading runs the plugin's code, which may do anything; that is why this happens in a worker.
    let library = unsafe { Library::open(Some(path), RTLD_NOW | RTLD_LOCAL) }.map_err(|error| {
        let cause = error.source().map_or(error.to_string(), ToString::to_string);
        let cause = cause.strip_prefix(&format!("{}: ", path.display())).unwrap_or(&cause);
        format!("it is not a shared library that this machine can load: {cause}")
    })?;
    let library = Box::leak(Box::new(library));
    let symbol = abi::ENTRY_SYMBOL;
    // SAFETY: the ABI gives the symbol this type.
    let entry = unsafe {
        library.get::<unsafe extern "C" fn() -> *const abi::PathlabPlugin>(symbol.to_bytes_with_nul())
    }
    .map_err(|_| format!("it is not a plugin for this pathlab: it exports no {symbol:?}"))?;
    // SAFETY: the ABI promises null or a table that lasts. Its version comes first in every version.
    let root = unsafe { entry().as_ref() }.ok_or(format!("its {symbol:?} returned null"))?;
    if root.abi_version != abi::PATHLAB_ABI_VERSION {
        let (theirs, ours) = (root.abi_version, abi::PATHLAB_ABI_VERSION);
        return Err(format!("it was built for ABI version {theirs}, but this pathlab speaks version {ours}"));
    }
    check_layouts(root)?;
    Ok(root)
}

fn check_layouts(root: &abi::PathlabPlugin) -> Result<(), String> {
    let Some(extension) = root.extension else { return Ok(()) };
    for (name, ours) in abi::layout::LAYOUTS {
        // SAFETY: the ABI promises null or, for these names, a layout that lasts.
        let Some(theirs) = (unsafe { extension(name.as_ptr()).cast::<TypeLayout>().as_ref() }) else {
            continue;
        };
        check_layout_compatibility(ours, theirs).into_result().map_err(|error| {
            let message = error.to_string();
            let mut faults: Vec<_> =
                message.lines().filter_map(|line| line.trim().strip_prefix("Error:")).collect();
            faults.dedup();
            format!(
                "its layout of {} is not this pathlab's ({}); rebuild it with the SDK",
                ours.name(),
                faults.join("; ")
            )
        })?;
    }
    Ok(())
}

fn describe(algorithm: &abi::PathlabAlgorithm) -> Result<Description, String> {
    let name = text(algorithm.name);
    if name.trim().is_empty() || name.len() > NAME_LIMIT {
        return Err(format!("each algorithm needs a name of 1 to {NAME_LIMIT} bytes"));
    }
    // SAFETY: the ABI promises that each is null or lasts.
    let role = match unsafe { (algorithm.solver.as_ref(), algorithm.generator.as_ref()) } {
        (Some(abi::PathlabSolver { solve: Some(_), .. }), None) => Role::Solver,
        (None, Some(abi::PathlabGenerator { generate: Some(_) })) => Role::Generator,
        _ => {
            return Err(format!(
                "{name:?} must have either a solver with `solve` or a generator with `generate`"
            ));
        }
    };
    let params = list(algorithm.params, algorithm.param_count, "parameters")?;
    Ok(Description {
        about: text(algorithm.about),
        problem: text(algorithm.problem),
        role,
        variants: algorithm.variants,
        claims: algorithm.claims,
        saves_preprocessing: role == Role::Solver && super::solver::preprocessing(algorithm).is_some(),
        params: params.iter().map(|param| describe_param(&name, param)).collect::<Result<_, _>>()?,
        name,
    })
}

fn describe_param(algorithm: &str, param: &abi::PathlabParam) -> Result<ParamSpec, String> {
    let (name, words, abi::PathlabParam { least, most, .. }) = (text(param.name), text(param.text), *param);
    let (kind, preset) = match param.kind {
        abi::PATHLAB_PARAM_NUMBER => (ParamKind::Number { least, most }, param.preset.to_string()),
        abi::PATHLAB_PARAM_INTEGER => (ParamKind::Integer { least, most }, param.preset.to_string()),
        abi::PATHLAB_PARAM_CHOICE => {
            let words: Vec<String> = words.split(',').map(|word| word.trim().to_owned()).collect();
            let preset = words.get(param.preset as usize).cloned().unwrap_or_default();
            (ParamKind::Choice(words), preset)
        }
        abi::PATHLAB_PARAM_TEXT => (ParamKind::Text, words),
        kind => return Err(format!("the parameter {name:?} of {algorithm:?} is of the unknown kind {kind}")),
    };
    let spec = ParamSpec { name, about: text(param.about), kind, preset };
    spec.value(&spec.preset)
        .map_err(|error| format!("{algorithm:?} has a parameter with a bad default (preset): {error}"))?;
    Ok(spec)
}

fn list<T>(first: *const T, count: usize, what: &str) -> Result<&'static [T], String> {
    match count {
        0 => Ok(&[]),
        _ if first.is_null() => Err(format!("its list of {what} is null")),
        // SAFETY: the ABI promises this many, lasting as long as the library.
        1..=LIST_LIMIT => Ok(unsafe { std::slice::from_raw_parts(first, count) }),
        _ => Err(format!("it lists {count} {what}, past the limit of {LIST_LIMIT}")),
    }
}

/// A plugin's string, cut to a sane length. Null reads as empty.
pub(super) fn text(text: *const c_char) -> String {
    if text.is_null() {
        return String::new();
    }
    // SAFETY: the ABI promises that it ends in a zero byte.
    let bytes = unsafe { CStr::from_ptr(text) }.to_bytes();
    String::from_utf8_lossy(&bytes[..bytes.len().min(TEXT_LIMIT)]).into_owned()
}
