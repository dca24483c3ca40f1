package dev.segue.model.trace.io;

import dev.segue.model.trace.TraceHeader;
import dev.segue.model.trace.TraceRow;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One of the forms of a trace file. */
interface RowSource {
  TraceHeader header();

  /** The next row, or null at the end. */
  @Nullable TraceRow next() throws IOException;
}
