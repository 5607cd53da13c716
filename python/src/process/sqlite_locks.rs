//! Lets our SQLite and that of Python's `sqlite3` use one file.
//!
//! SQLite's locks belong to the process. Two copies of it in one process would not keep each other out, and either would
//! drop the other's locks by closing a descriptor, which ends in a corrupt file. So ours takes locks that belong to
//! an open file, which do conflict with the other's, and closes a file only while nobody has a lock on it.

use fenceflow::rusqlite::ffi;
use libc::{c_char, c_int, c_void};
use parking_lot::Mutex;
use std::mem::{transmute, zeroed};

/// A file that SQLite has locked.
struct Locked {
    identity: (libc::dev_t, libc::ino_t),
    /// Holds all of our locks, since SQLite may take one through one descriptor and free it through another.
    owner: c_int,
    in_use: Vec<c_int>,
    /// Those that SQLite has closed.
    spare: Vec<c_int>,
}

static FILES: Mutex<Vec<Locked>> = Mutex::new(Vec::new());

pub(super) fn install() {
    let calls = [
        (c"open", open as *const ()),
        (c"fcntl", fcntl as *const ()),
        (c"close", close as *const ()),
    ];
    // SAFETY: no connection is open yet. SQLite casts each function back to the type of the call that it is named for,
    // and on Linux a variadic argument is passed like any other.
    unsafe {
        let vfs = ffi::sqlite3_vfs_find(c"unix".as_ptr());
        let Some(set) = vfs.as_ref().and_then(|vfs| vfs.xSetSystemCall) else { return };
        for (name, call) in calls {
            set(vfs, name.as_ptr(), Some(transmute::<*const (), unsafe extern "C" fn()>(call)));
        }
    }
}

/// A forked child shares our open files, and would keep their locks after our death.
pub(super) fn disown() {
    let Some(mut files) = FILES.try_lock() else { return };
    for file in files.iter_mut() {
        // SAFETY: the child never uses our SQLite.
        file.in_use.drain(..).chain(file.spare.drain(..)).for_each(|fd| unsafe {
            libc::close(fd);
        });
    }
}

fn identity(stat: impl FnOnce(&mut libc::stat) -> c_int) -> Option<(libc::dev_t, libc::ino_t)> {
    // SAFETY: it is plain numbers.
    let mut file = unsafe { zeroed() };
    (stat(&mut file) == 0).then_some((file.st_dev, file.st_ino))
}

fn lock_whole(fd: c_int, sort: c_int) -> bool {
    // SAFETY: zeros are the whole file, and the lock outlives the call.
    unsafe {
        let lock = libc::flock { l_type: sort as _, ..zeroed() };
        libc::fcntl(fd, libc::F_OFD_SETLK, &raw const lock) == 0
    }
}

unsafe extern "C" fn open(path: *const c_char, flags: c_int, mode: c_int) -> c_int {
    // SAFETY: SQLite gives a valid path.
    unsafe {
        let wanted = identity(|file| libc::stat(path, file));
        let mut files = FILES.lock();
        if let Some(file) = files.iter_mut().find(|file| Some(file.identity) == wanted)
            && let Some(index) = file.spare.iter().position(|fd| {
                libc::fcntl(*fd, libc::F_GETFL) & libc::O_ACCMODE == flags & libc::O_ACCMODE
            })
        {
            let fd = file.spare.swap_remove(index);
            file.in_use.push(fd);
            return fd;
        }
        drop(files);
        libc::open(path, flags, mode)
    }
}

unsafe extern "C" fn fcntl(fd: c_int, command: c_int, argument: *mut c_void) -> c_int {
    // SAFETY: SQLite gives the argument that its command takes.
    unsafe {
        let command = match command {
            libc::F_GETLK => libc::F_OFD_GETLK,
            libc::F_SETLK => libc::F_OFD_SETLK,
            libc::F_SETLKW => libc::F_OFD_SETLKW,
            _ => return libc::fcntl(fd, command, argument),
        };
        let Some(owner) = owner(fd) else { return -1 };
        (*argument.cast::<libc::flock>()).l_pid = 0;
        libc::fcntl(owner, command, argument)
    }
}

fn owner(fd: c_int) -> Option<c_int> {
    let mut files = FILES.lock();
    if let Some(file) = files.iter().find(|file| file.in_use.contains(&fd)) {
        return Some(file.owner);
    }
    // SAFETY: it only writes to the buffer.
    let identity = identity(|file| unsafe { libc::fstat(fd, file) })?;
    if !files.iter().any(|file| file.identity == identity) {
        files.push(Locked { identity, owner: fd, in_use: Vec::new(), spare: Vec::new() });
    }
    let file = files.iter_mut().find(|file| file.identity == identity)?;
    file.in_use.push(fd);
    Some(file.owner)
}

unsafe extern "C" fn close(fd: c_int) -> c_int {
    // SAFETY: it only writes to the buffer.
    let closed = identity(|file| unsafe { libc::fstat(fd, file) });
    let mut files = FILES.lock();
    let Some(file) = files.iter_mut().find(|file| Some(file.identity) == closed) else {
        drop(files);
        // SAFETY: the descriptor is SQLite's to close.
        return unsafe { libc::close(fd) };
    };
    // SQLite counts on this: it closes a file only when it wants none of its locks on it.
    lock_whole(file.owner, libc::F_UNLCK);
    file.in_use.retain(|open| *open != fd);
    file.spare.push(fd);
    files.retain_mut(|file| {
        let is_free = file.in_use.is_empty() && lock_whole(file.owner, libc::F_WRLCK);
        if is_free {
            file.spare.sort_by_key(|fd| *fd == file.owner);
            // SAFETY: SQLite has given each of them up.
            file.spare.iter().for_each(|fd| unsafe {
                libc::close(*fd);
            });
        }
        !is_free
    });
    0
}
