/** Reads traces as people really have them, and writes them in one canonical form. */
@NullMarked
package dev.segue.model.trace.io;

import org.jspecify.annotations.NullMarked;
