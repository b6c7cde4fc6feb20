//! Custom elements and scripting calls.
