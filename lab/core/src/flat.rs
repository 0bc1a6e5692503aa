//! An instance in the form that crosses the ABI.

use std::borrow::Cow;

use anyhow::{Context, Result};
use bytemuck::Pod;

/// The fields of a problem's ABI struct, in their order: its arrays, then its `u32` numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flat<'a> {
    pub arrays: Vec<Array<'a>>,
    pub numbers: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Array<'a> {
    pub bytes: Cow<'a, [u8]>,
    /// How many elements the bytes hold.
    pub count: usize,
}

impl<'a> Array<'a> {
    pub fn of<T: Pod>(elements: &'a [T]) -> Self {
        Self { bytes: Cow::Borrowed(bytemuck::cast_slice(elements)), count: elements.len() }
    }

    /// `count` elements of type `T`, all zero.
    pub fn zeroed<T>(count: usize) -> Self {
        Self { bytes: Cow::Owned(vec![0; count * size_of::<T>()]), count }
    }

    /// Takes bytes over without a copy.
    pub fn of_bytes(bytes: Vec<u8>) -> Self {
        Self { count: bytes.len(), bytes: Cow::Owned(bytes) }
    }

    /// The elements. Bytes that are owned already are not copied.
    pub fn into_vec<T: Pod>(self) -> Vec<T> {
        match self.bytes {
            Cow::Borrowed(bytes) => bytemuck::pod_collect_to_vec(bytes),
            Cow::Owned(bytes) => bytemuck::try_cast_vec(bytes)
                .unwrap_or_else(|(_, bytes)| bytemuck::pod_collect_to_vec(&bytes)),
        }
    }
}

impl<'a> Flat<'a> {
    /// The fields, for a struct that has `A` arrays and `N` numbers.
    pub fn into_fields<const A: usize, const N: usize>(self) -> Result<([Array<'a>; A], [u32; N])> {
        let fields = self.arrays.try_into().ok().zip(self.numbers.try_into().ok());
        fields.context("the instance has the wrong number of fields")
    }

    pub fn byte_count(&self) -> usize {
        self.arrays.iter().map(|array| array.bytes.len()).sum()
    }

    pub fn hash(&self) -> blake3::Hash {
        let mut hasher = blake3::Hasher::new();
        for array in &self.arrays {
            hasher.update(&(array.bytes.len() as u64).to_le_bytes()).update(&array.bytes);
        }
        hasher.update(bytemuck::cast_slice(&self.numbers)).finalize()
    }
}
