package dev.segue.runtime.recording;

import dev.segue.model.trace.FrameClock;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.TraceHeader;
import dev.segue.model.trace.TraceRow;
import dev.segue.model.trace.io.TraceFiles;
import dev.segue.model.trace.io.TraceWriter;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Appends rows to a file from a thread of its own. Adding a row takes no lock and touches no disk.
 */
public final class FileRecording {
  /** Short enough that an editor which follows the file looks live. */
  private static final long FLUSH_INTERVAL = FrameClock.SECOND / 20;

  /**
   * Over an hour at 60 Hz. Past it the recording ends: a gap in the middle would replay wrongly.
   */
  private static final int MOST_WAITING = 250_000;

  private final Path file;
  private final Queue<TraceRow> waiting = new ConcurrentLinkedQueue<>();
  private final AtomicInteger backlog = new AtomicInteger();
  private final CompletableFuture<Path> done = new CompletableFuture<>();
  private volatile @Nullable Opening opening;
  private volatile @Nullable String cutShort;
  private volatile boolean stopped;
  private long start;
  private int rows;

  private FileRecording(Path file) {
    this.file = file;
  }

  /** Replaces the file once {@code after}, which may still be writing to it, is done. */
  public static FileRecording start(Path file, CompletableFuture<?> after) {
    FileRecording recording = new FileRecording(file);
    Thread thread = new Thread(() -> recording.run(after), "segue-recorder");
    thread.setDaemon(true);
    thread.start();
    return recording;
  }

  /** Completes when the file is closed, or fails with the reason why it is not whole. */
  public CompletableFuture<Path> done() {
    return done;
  }

  public boolean needsOpening() {
    return opening == null;
  }

  /** Call once, before the first row. */
  public void open(Opening state) {
    start = state.time();
    opening = state;
  }

  public boolean isStopped() {
    return stopped;
  }

  public void add(TraceRow row) {
    if (++rows > Trace.MAX_FRAMES || row.t() - start > Trace.MAX_LENGTH) {
      cutShort = "it reached a trace's limit of 24 hours or 20 million frames";
    } else if (backlog.incrementAndGet() > MOST_WAITING) {
      cutShort = "the disk could not keep up";
    }
    if (cutShort == null) {
      waiting.add(row);
    } else {
      stop();
    }
  }

  public void stop() {
    stopped = true;
  }

  /** A stream to a trace file, gzipped if its name says so. It makes the folder. */
  static OutputStream create(Path file) throws IOException {
    Path folder = file.toAbsolutePath().resolveSibling("");
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    OutputStream out = Files.newOutputStream(file);
    return TraceFiles.isNamedGzip(file) ? new GZIPOutputStream(out, true) : out;
  }

  private void run(CompletableFuture<?> after) {
    after.handle((result, failure) -> file).join();
    try {
      try (Writer out =
          new BufferedWriter(new OutputStreamWriter(create(file), StandardCharsets.UTF_8))) {
        write(out);
      }
      if (cutShort != null) {
        throw new IOException("The recording " + file + " ended early: " + cutShort + ".");
      }
      done.complete(file);
    } catch (IOException | RuntimeException e) {
      stop();
      waiting.clear();
      done.completeExceptionally(e);
    }
  }

  private void write(Writer out) throws IOException {
    while (opening == null && !stopped) {
      LockSupport.parkNanos(FLUSH_INTERVAL / 10);
    }
    Opening state = opening;
    out.write(
        TraceWriter.headerLine(
            state != null
                ? state.header(file)
                : TraceHeader.DEFAULT.withRate(TraceHeader.RECORDED)));
    while (true) {
      boolean last = stopped;
      for (TraceRow row = waiting.poll(); row != null; row = waiting.poll()) {
        out.write(TraceWriter.rowLine(row, true));
        backlog.decrementAndGet();
      }
      out.flush();
      if (last) {
        return;
      }
      LockSupport.parkNanos(FLUSH_INTERVAL);
    }
  }
}
