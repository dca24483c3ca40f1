package dev.segue.bench;

import dev.segue.model.trace.Trace;
import dev.segue.model.trace.TraceHeader;
import dev.segue.model.trace.TraceRow;
import dev.segue.model.trace.io.TraceFiles;
import dev.segue.model.trace.io.TraceWriter;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.tools.compare.SceneVerifier;
import dev.segue.tools.compare.Verdict;
import dev.segue.tools.replay.Cast;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reading a 60 Hz recording and its baseline and verifying it: an hour against six minutes. */
final class TraceScaling implements Benchmark {
  private static final int ROWS_PER_CHANGE = 30;

  @Override
  public String name() {
    return "trace-scaling";
  }

  @Override
  public Ratio run(Subject subject) throws IOException {
    return Rounds.compare(
        verifying(subject.sample(), 3_600, subject.folder()),
        verifying(subject.sample(), 360, subject.folder()));
  }

  private static Rounds.Work verifying(CompiledArchetype archetype, int seconds, Path folder)
      throws IOException {
    List<TraceRow> changes = RandomTraces.of(archetype.schema(), seconds).rows();
    List<TraceRow> rows =
        IntStream.range(0, changes.size() * ROWS_PER_CHANGE)
            .mapToObj(
                frame ->
                    TraceRow.of(
                        frame * 16_666_667L,
                        frame % ROWS_PER_CHANGE == 0
                            ? changes.get(frame / ROWS_PER_CHANGE).set()
                            : Map.of()))
            .toList();
    return verifying(archetype, rows, rows.size() + " rows", folder);
  }

  static Rounds.Work verifying(
      CompiledArchetype archetype, List<TraceRow> rows, String name, Path folder)
      throws IOException {
    Path file = folder.resolve(name + TraceFiles.SUFFIX);
    Files.write(
        file,
        TraceWriter.toBytes(new Trace(TraceHeader.DEFAULT.withRate(TraceHeader.RECORDED), rows)));
    SceneVerifier verifier = new SceneVerifier(new Cast(archetype));
    try (OutputStream out =
        new BufferedOutputStream(Files.newOutputStream(TraceFiles.baseline(file)))) {
      verifier.writeBaseline(file, out);
    }
    return new Rounds.Work(
        name,
        1,
        () -> {
          Verdict verdict = verifier.verify(file);
          if (!verdict.passes()) {
            throw new IllegalStateException(file + " does not match its own baseline.");
          }
          return verdict.comparison().matched();
        });
  }
}
