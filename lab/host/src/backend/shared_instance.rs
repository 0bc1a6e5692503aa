//! An instance or a draft in a sealed file, which any number of workers can map and none can change.

use std::{
    fs::File,
    io,
    os::unix::fs::FileExt,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use pathlab_core::{Array, Change, Fields, Instance, Query};
use serde::{Deserialize, Serialize};

use crate::os::mapping;

pub struct SharedInstance {
    /// Tells it from every other in this process.
    pub(crate) id: u64,
    pub(crate) file: File,
    pub(crate) layout: Layout,
    /// The fields, without the bytes of their arrays.
    pub(crate) outline: Fields<'static>,
    /// `None` for a draft.
    pub instance: Option<Instance>,
}

/// Where an instance's parts lie in its file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Layout {
    pub bytes: usize,
    pub arrays: Vec<Span>,
    pub numbers: Vec<u32>,
    /// Words: for each query its start, its number of goals, and the goals.
    pub queries: Span,
    /// For each change, the index of the next query, its number of places and the places, as words. Then the new
    /// elements of all those places.
    pub changes: [Span; 2],
    /// No answer that is longer than this is sent.
    pub longest_path: usize,
    /// Whether the board is hidden from the solver, and answers its requests instead.
    pub takes_requests: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Span {
    pub offset: usize,
    pub bytes: usize,
    pub count: usize,
}

impl SharedInstance {
    pub fn of(instance: &Instance) -> io::Result<Self> {
        let mut shared = Self::new(&instance.board.solver_fields(), &instance.queries, instance.changes())?;
        shared.layout.takes_requests = instance.board.interactive().is_some();
        Ok(Self { instance: Some(instance.clone()), ..shared })
    }

    pub fn of_draft(draft: &Fields) -> io::Result<Self> {
        Self::new(draft, &[], std::iter::empty())
    }

    pub fn query_count(&self) -> usize {
        self.instance.as_ref().map_or(0, |instance| instance.queries.len())
    }

    fn new(
        fields: &Fields,
        queries: &[Query],
        changes: impl Iterator<Item = (usize, Change)>,
    ) -> io::Result<Self> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let mut words: Vec<u32> = Vec::new();
        for query in queries {
            words.extend([query.start, query.goals.len() as u32].iter().chain(&query.goals));
        }
        let (mut places, mut elements) = (Vec::<u32>::new(), Vec::<u8>::new());
        for (query, change) in changes {
            places.extend([query as u32, change.places.len() as u32].iter().chain(&change.places));
            elements.extend(change.bytes);
        }
        let steps =
            [Array::of("queries", &words), Array::of("places", &places), Array::of("elements", &elements)];

        let (mut spans, mut end) = (Vec::new(), 0);
        for array in fields.arrays.iter().chain(&steps) {
            spans.push(Span { offset: end, bytes: array.bytes.len(), count: array.count });
            end = (end + array.bytes.len() + 1).next_multiple_of(64);
        }
        let file = mapping::sealed_file(end, |file| {
            let mut parts = fields.arrays.iter().chain(&steps).zip(&spans);
            parts.try_for_each(|(array, span)| write_sparsely(file, &array.bytes, span.offset))
        })?;

        let [queries, changes @ ..] = [(); 3].map(|()| spans.remove(fields.arrays.len()));
        // Room for a walk that was not cut down to a path, so that the checker can say what is wrong with it.
        let longest_path = 8 * spans.iter().map(|span| span.count).sum::<usize>() + (1 << 20);
        let layout = Layout {
            bytes: end,
            arrays: spans,
            numbers: fields.values(),
            queries,
            changes,
            longest_path,
            takes_requests: false,
        };
        let emptied = |array: &Array| Array {
            name: array.name.clone(),
            element: array.element.clone(),
            bytes: Vec::new().into(),
            count: array.count,
        };
        let outline =
            Fields { arrays: fields.arrays.iter().map(emptied).collect(), numbers: fields.numbers.clone() };
        Ok(Self { outline, id: NEXT_ID.fetch_add(1, Relaxed), file, layout, instance: None })
    }

    /// A copy of the fields.
    pub(crate) fn fields(&self) -> io::Result<Fields<'static>> {
        let mut fields = self.outline.clone();
        for (array, span) in fields.arrays.iter_mut().zip(&self.layout.arrays) {
            let mut bytes = vec![0; span.bytes];
            self.file.read_exact_at(&mut bytes, span.offset as u64)?;
            array.bytes = bytes.into();
        }
        Ok(fields)
    }

    /// Cuts a generator's result into the draft's arrays, if it has the draft's shape.
    pub(crate) fn split(&self, numbers: Vec<u32>, mut payload: Vec<u8>) -> Option<Fields<'static>> {
        let spans = &self.layout.arrays;
        if numbers.len() != self.layout.numbers.len()
            || payload.len() != spans.iter().map(|span| span.bytes).sum::<usize>()
        {
            return None;
        }
        let mut made = self.outline.clone();
        for (array, span) in made.arrays.iter_mut().zip(spans) {
            let rest = payload.split_off(span.bytes);
            array.bytes = std::mem::replace(&mut payload, rest).into();
        }
        made.numbers.iter_mut().zip(numbers).for_each(|((_, value), set)| *value = set);
        Some(made)
    }
}

/// Stretches of zeros cost neither time nor memory until a worker reads them.
fn write_sparsely(file: &File, bytes: &[u8], offset: usize) -> io::Result<()> {
    const PIECE: usize = 1 << 16;
    static ZEROS: [u8; PIECE] = [0; PIECE];
    for (index, piece) in bytes.chunks(PIECE).enumerate().filter(|(_, piece)| **piece != ZEROS[..piece.len()])
    {
        file.write_all_at(piece, (offset + index * PIECE) as u64)?;
    }
    Ok(())
}
