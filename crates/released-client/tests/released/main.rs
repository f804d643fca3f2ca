//! A program that uses every public item of the three libraries, as they were released at commit 5671d1c.
//!
//! It stands for programs that other people have written. If a change stops it from compiling or
//! passing, that change would break theirs too: mend the library, and leave these files as they are.
//! After a new release, add that release's new items.

#![allow(deprecated, reason = "a deprecated item must go on working")]
#![allow(clippy::type_complexity, reason = "signatures are written out in full")]

/// Compiles only if each of the types implements all of the traits.
macro_rules! implement {
    ($($subject:ty),+: $($traits:tt)+) => {{
        const fn check<T: $($traits)+>() {}
        $(check::<$subject>();)+
    }};
}

mod records;
mod review;
mod rules;
mod search;
mod support;
