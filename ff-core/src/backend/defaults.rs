//! What a backend gets for the methods that it leaves out.

use super::{Backend, LineRange, Load, Place, StoredExecution, Take, Taken, Wake};
use crate::Result;
use std::{
    pin::Pin,
    task::{Context, Poll},
};

/// How many payloads are read before their sizes are added up.
const AT_ONCE: usize = 16;

/// How often a take starts again when others have moved all that it found.
const TRIES: usize = 3;

/// A take that holds nothing.
pub(super) async fn take<B: Backend + ?Sized>(backend: &B, take: &Take) -> Result<Vec<Taken>> {
    let mut places = first_places(backend, take).await?;
    for _ in 0..TRIES {
        if places.is_empty() {
            break;
        }
        let mut taken = read(backend, &places, take.max_bytes).await?;
        // What has left its place since the first look would come with the stamp of another.
        places = first_places(backend, take).await?;
        taken.retain(|one| places.contains(&one.place));
        if !taken.is_empty() {
            return Ok(taken);
        }
    }
    Ok(Vec::new())
}

async fn first_places<B: Backend + ?Sized>(backend: &B, take: &Take) -> Result<Vec<Place>> {
    let range = |line| LineRange { line, after: None, limit: take.limit, reverse: false };
    let ranges: Vec<_> = take.lines.iter().cloned().map(range).collect();
    let mut places = Vec::new();
    for (line, positions) in take.lines.iter().zip(backend.positions(&ranges).await?) {
        places.extend(positions.into_iter().map(|position| Place { line: line.clone(), position }));
    }
    places.sort_by_key(|place| place.position);
    places.truncate(take.limit);
    Ok(places)
}

async fn read<B: Backend + ?Sized>(
    backend: &B,
    places: &[Place],
    max_bytes: usize,
) -> Result<Vec<Taken>> {
    let (mut taken, mut bytes) = (Vec::new(), 0);
    for places in places.chunks(AT_ONCE) {
        let executions = places.iter().map(|place| place.position.id()).collect();
        let loaded = backend.load(&Load { executions, blobs: true, records: Vec::new() }).await?;
        for (place, found) in places.iter().zip(loaded.executions) {
            bytes += found.as_ref().and_then(|it| it.payload.as_ref()).map_or(0, |it| it.len());
            let execution = found.map(|found| StoredExecution { result: None, ..found });
            taken.push(Taken { place: place.clone(), execution });
            if bytes >= max_bytes {
                return Ok(taken);
            }
        }
    }
    Ok(taken)
}

/// A stream that never gives a hint.
pub(super) struct Silence;

impl futures_core::Stream for Silence {
    type Item = Wake;

    fn poll_next(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<Option<Wake>> {
        Poll::Pending
    }
}
