package dev.segue.editor.cli;

import dev.segue.model.json.Json;
import dev.segue.model.trace.TraceHeader;
import dev.segue.model.trace.TraceScene;
import dev.segue.model.trace.io.TraceReader;
import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.recording.FrameFeed;
import dev.segue.runtime.recording.TraceRun;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.runtime.rig.RigInstance;
import dev.segue.runtime.state.ControllerEvents;
import dev.segue.runtime.state.EventType;
import dev.segue.runtime.stepper.Stepper;
import dev.segue.tools.replay.Cast;
import dev.segue.tools.replay.MarkerEvents;
import dev.segue.tools.replay.ReplayEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "replay", header = "Runs a trace through the controller, and prints its events.")
final class ReplayCommand extends Subcommand {
  private static final int FRAMES_BETWEEN_CHECKS = 1 << 14;

  enum Format {
    TEXT,
    JSONL
  }

  @Parameters(index = "0", paramLabel = "ARCHETYPE", description = "A *.archetype.json file.")
  private Path archetype = Path.of("");

  @Parameters(
      index = "1",
      paramLabel = "TRACE",
      description = "A *.trace.jsonl or *.csv file, gzipped or not.")
  private Path trace = Path.of("");

  @Option(names = "--updates", description = "Print StateUpdate events too.")
  private boolean updates;

  @Option(
      names = "--markers",
      description = "Print the clips' markers too, and their windows as they open and close.")
  private boolean markers;

  @Option(names = "--entity", paramLabel = "NAME", description = "In a scene, only this character.")
  private @Nullable String entity;

  @Option(
      names = "--rate",
      paramLabel = "N",
      description = "Run at N frames a second, from 1 to 1,000, in place of the trace's own rate.")
  private @Nullable Double rate;

  @Option(
      names = "--format",
      paramLabel = "text|jsonl",
      description = "A table (the default), or one JSON object a line.")
  private Format format = Format.TEXT;

  @Override
  public Integer call() {
    Cast cast = new Cast(load(archetype));
    try (TraceReader reader = TraceReader.open(trace, checkedRate(rate), this::warn)) {
      if (reader.isScene() || entity != null) {
        printScene(cast, TraceScene.of(reader.readAll()));
      } else {
        printHeading();
        play(
            cast.named(),
            reader.header(),
            index -> reader.next(),
            null,
            (time, line) -> out().println(line));
        reader.skipRest();
      }
    }
    return ExitStatus.OK;
  }

  /** In order of time. Each character counts its own frames. */
  private void printScene(Cast cast, TraceScene scene) {
    List<TraceScene.Member> members = pick(scene, entity, trace);
    List<Map.Entry<Long, String>> lines = new ArrayList<>();
    for (TraceScene.Member member : members) {
      play(
          cast.of(scene, member, trace),
          member.trace().header(),
          FrameFeed.Rows.of(member.trace().rows()),
          members.size() > 1 ? member.name() : null,
          (time, line) -> lines.add(Map.entry(time, line)));
    }
    printHeading();
    lines.stream()
        .sorted(Map.Entry.comparingByKey())
        .forEach(line -> out().println(line.getValue()));
  }

  private void printHeading() {
    if (format == Format.TEXT) {
      out().println("  frame       time  event        layer  timeInState  weight  state");
    }
  }

  private void play(
      CompiledArchetype played,
      TraceHeader header,
      FrameFeed.Rows rows,
      @Nullable String name,
      BiConsumer<Long, String> print) {
    TraceRun<RigInstance> run =
        new TraceRun<>(
            played.controller(),
            header,
            rows,
            trace,
            machine ->
                new RigInstance(played, machine, markers ? Set.of(Stepper.Slot.Cues) : Set.of()));
    MarkerEvents marked = new MarkerEvents();
    // Checking flushes, so it is done only now and then.
    while (run.next() && (run.feed().frame() % FRAMES_BETWEEN_CHECKS != 0 || !out().checkError())) {
      ControllerEvents events = run.events();
      for (int i = 0; i < events.size(); i++) {
        if (updates || events.get(i).eventType() != EventType.StateUpdate) {
          ReplayEvent event =
              ReplayEvent.of(run.feed().frame(), run.feed().time(), events.get(i)).withEntity(name);
          print.accept(event.time(), format == Format.JSONL ? event.toJson() : asRow(event));
        }
      }
      for (MarkerEvents.Event event :
          markers ? marked.of(run, name) : List.<MarkerEvents.Event>of()) {
        print.accept(
            run.feed().time(),
            format == Format.JSONL
                ? Json.compact(event)
                : String.format(
                    Locale.ROOT,
                    "%7d %10.3f  %-11s  %5d  %21s%s",
                    event.frame(),
                    event.time(),
                    event.eventType(),
                    event.layerId(),
                    "",
                    label(name, event.marker() + " in " + event.clip())));
      }
    }
    run.warnings().forEach(this::warn);
  }

  private static String label(@Nullable String name, String text) {
    return ((name == null ? "" : name + ": ") + text).replaceAll("\\p{Cntrl}", " ");
  }

  private static String asRow(ReplayEvent event) {
    return String.format(
        Locale.ROOT,
        "%7d %10.3f  %-11s  %5d  %11.3f  %6.3f  %s",
        event.frame(),
        Nanos.toSeconds(event.time()),
        event.eventType(),
        event.layerId(),
        event.timeInState(),
        event.weight(),
        label(event.entity(), event.state()));
  }
}
