//! Markdown with formulas, as HTML with MathML.
