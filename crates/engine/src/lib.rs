//! Resumable clause-learning search with pluggable propagators.
