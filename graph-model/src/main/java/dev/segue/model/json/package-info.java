/** JSON with line numbers, its binding to records, and its canonical text. */
@NullMarked
package dev.segue.model.json;

import org.jspecify.annotations.NullMarked;
