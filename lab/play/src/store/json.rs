//! The frame of every file that the game stores: a JSON object that states its kind and its version.
//!
//! Unknown keys are skipped, so a later release may add some and keep the version.

use std::path::Path;

use anyhow::Result;
use pathlab_core::{Source, files, text};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

const FORMAT: u32 = 1;

pub trait Stored: Serialize + DeserializeOwned {
    const KIND: &'static str;
}

#[derive(Serialize, Deserialize)]
struct Header {
    kind: String,
    format: u32,
}

pub fn read<T: Stored>(source: &Source) -> Result<T> {
    let Header { kind, format } = parse(source)?;
    if kind != T::KIND {
        return Err(source.whole_error(format!("its kind is {kind:?}, not {:?}", T::KIND)));
    }
    if format > FORMAT {
        let cause = format!("a newer pathlab wrote this, in format {format}; this one reads format {FORMAT}");
        return Err(source.whole_error(cause));
    }
    if format != FORMAT {
        return Err(source.whole_error(format!("the file is damaged: there is no format {format}")));
    }
    parse(source)
}

pub fn write<T: Stored>(path: &Path, body: &T) -> Result<()> {
    #[derive(Serialize)]
    struct Framed<'a, T> {
        #[serde(flatten)]
        header: Header,
        #[serde(flatten)]
        body: &'a T,
    }
    files::replace_with(path, |file| {
        let header = Header { kind: T::KIND.into(), format: FORMAT };
        serde_json::to_writer(&mut *file, &Framed { header, body })?;
        Ok(writeln!(file)?)
    })
}

fn parse<T: DeserializeOwned>(source: &Source) -> Result<T> {
    serde_json::from_str(source.text()).map_err(|error| {
        source.error(error.line().max(1), format!("the file is damaged: {}", text::json_cause(&error)))
    })
}
