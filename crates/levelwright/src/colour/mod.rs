//! Colour spaces, colour difference and colour vision.
