//! Compiles the workers. Trunk cannot, as it gives every crate the same compiler flags.
