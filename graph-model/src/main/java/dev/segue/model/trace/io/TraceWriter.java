package dev.segue.model.trace.io;

import static dev.segue.model.json.JsonWriter.quote;

import dev.segue.model.RawJson;
import dev.segue.model.json.JsonWriter;
import dev.segue.model.text.Numbers;
import dev.segue.model.trace.GameEvent;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.TraceHeader;
import dev.segue.model.trace.TraceRow;
import dev.segue.model.trace.Triple;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes traces as canonical JSON Lines, so that changing one row changes one line. */
public final class TraceWriter {
  private TraceWriter() {}

  /** The whole file, in UTF-8. */
  public static byte[] toBytes(Trace trace) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      write(trace, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Writes the whole file, and leaves the stream open. */
  public static void write(Trace trace, OutputStream stream) throws IOException {
    Writer out = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
    out.write(
        headerLine(
            trace.header(),
            trace.rows().stream().anyMatch(row -> !row.press().isEmpty() || row.entity() != null)));
    for (TraceRow row : trace.rows()) {
      out.write(rowLine(row, trace.header().isRecorded()));
    }
    out.flush();
  }

  /** The same, gzipped if the name of the file that the stream goes to says so. */
  public static void write(Trace trace, Path file, OutputStream stream) throws IOException {
    if (!TraceFiles.isNamedGzip(file)) {
      write(trace, stream);
      return;
    }
    GZIPOutputStream packed = new GZIPOutputStream(stream);
    write(trace, packed);
    packed.finish();
  }

  /**
   * The first release would ignore presses and entities, so a trace that may have any is format 2.
   */
  public static String headerLine(TraceHeader header, boolean needsSecond) {
    Fields clock =
        new Fields()
            .add("format", header.seed() == 0 && !needsSecond ? "1" : "2")
            .add("rate", header.isRecorded() ? "\"recorded\"" : Numbers.exact(header.rate()));
    return headerFields(clock, header) + "\n";
  }

  private static Fields headerFields(Fields fields, TraceHeader header) {
    return fields
        .add("start", header.start() == 0 ? null : header.start(), TraceTimes::format)
        .add("duration", header.duration(), TraceTimes::format)
        .add("archetype", header.archetype(), JsonWriter::quote)
        .add("entity", header.entity(), JsonWriter::quote)
        .add("build", header.gameBuild(), JsonWriter::quote)
        .add("assets", header.assets(), JsonWriter::quote)
        .add("stage", header.stage(), JsonWriter::quote)
        .add("madeBy", header.madeBy(), JsonWriter::quote)
        .add("seed", header.seed() == 0 ? null : header.seed(), String::valueOf)
        .add("initial", header.initial(), RawJson::text)
        .addAll(header.unknownFields(), RawJson::text);
  }

  /** One row, with its ending. A recorded row's time has all nine decimals. */
  public static String rowLine(TraceRow row, boolean recorded) {
    return new Fields()
            .add(
                "t",
                recorded
                    ? BigDecimal.valueOf(row.t(), 9).toPlainString()
                    : TraceTimes.format(row.t()))
            .add("entity", row.entity(), JsonWriter::quote)
            .add("spawn", row.spawn(), spawn -> headerFields(new Fields(), spawn).toString())
            .add("gone", row.gone() ? true : null, String::valueOf)
            .add("position", row.position(), TraceWriter::triple)
            .add("frame", row.frame(), String::valueOf)
            .addMap("set", row.set(), tag -> tag.equals(TraceRow.NO_TAG) ? "null" : quote(tag))
            .add("press", row.press().isEmpty() ? null : row.press(), JsonWriter::line)
            .addMap("values", row.values(), value -> value.isNaN() ? "null" : Numbers.exact(value))
            .addMap("flags", row.flags(), String::valueOf)
            .add("move", row.move(), TraceWriter::triple)
            .add("yaw", row.yaw(), Numbers::exact)
            .add("jump", row.jump(), Numbers::exact)
            .add("events", row.events(), TraceWriter::events)
            .add("note", row.note(), JsonWriter::quote)
            .addAll(row.unknownFields(), RawJson::text)
        + "\n";
  }

  /** A value as a trace holds it once read, so that writing and reading it gives an equal one. */
  public static RawJson raw(Object object) {
    try {
      return JsonLine.read(Path.of(""), 0, JsonWriter.line(object), JsonLine::raw);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String triple(Triple v) {
    return "[%s, %s, %s]"
        .formatted(Numbers.exact(v.x()), Numbers.exact(v.y()), Numbers.exact(v.z()));
  }

  private static String events(List<GameEvent> events) {
    StringJoiner list = new StringJoiner(", ", "[", "]");
    for (GameEvent event : events) {
      list.add(
          new Fields()
              .add("eventType", quote(event.eventType()))
              .add("layerId", String.valueOf(event.layerId()))
              .add("state", quote(event.state()))
              .addAll(event.unknownFields(), RawJson::text)
              .toString());
    }
    return list.toString();
  }

  private static final class Fields {
    private final StringJoiner object = new StringJoiner(", ", "{", "}");

    Fields add(String name, String json) {
      object.add(quote(name) + ": " + json);
      return this;
    }

    <T> Fields add(String name, @Nullable T value, Function<T, String> toJson) {
      return value == null ? this : add(name, toJson.apply(value));
    }

    <T> Fields addAll(Map<String, T> values, Function<T, String> toJson) {
      values.forEach((name, value) -> add(name, toJson.apply(value)));
      return this;
    }

    <T> Fields addMap(String name, Map<String, T> values, Function<T, String> toJson) {
      return values.isEmpty() ? this : add(name, new Fields().addAll(values, toJson).toString());
    }

    @Override
    public String toString() {
      return object.toString();
    }
  }
}
