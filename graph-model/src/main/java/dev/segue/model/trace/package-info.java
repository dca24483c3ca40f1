/** What a game asked for, frame by frame, as immutable records. */
@NullMarked
package dev.segue.model.trace;

import org.jspecify.annotations.NullMarked;
