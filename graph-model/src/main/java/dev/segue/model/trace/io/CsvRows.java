package dev.segue.model.trace.io;

import dev.segue.model.problem.BadInputException;
import dev.segue.model.problem.Finding;
import dev.segue.model.text.Names;
import dev.segue.model.trace.TraceHeader;
import dev.segue.model.trace.TraceRow;
import dev.segue.model.trace.TraceRowBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A trace as a table: a time column, and a column for each dimension. */
final class CsvRows implements RowSource {
  private static final int SAMPLE_LINES = 1000;
  private static final int SAMPLE_CHARS = 4 << 20;
  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final Pattern FRAME =
      Pattern.compile("(-?\\d{1,15}|\\d{1,3}(?:[., ]\\d{3}){1,4})(?:[.,]0{1,2})?");

  private final Path file;
  private final Lines lines;
  private final Tally tally;
  private final boolean growing;
  private final ArrayDeque<String> ahead = new ArrayDeque<>();
  private final CsvLayout layout;
  private final CsvTimes times;
  private final int frameColumn;
  private final int noteColumn;
  private final TraceHeader header;
  private @Nullable TraceRow first;
  private int line;
  private boolean hasShortRows;

  /** With {@code growing}, a line that has no ending yet is left for later. */
  CsvRows(Path file, Lines lines, Tally tally, boolean growing) throws IOException {
    this.file = file;
    this.lines = lines;
    this.tally = tally;
    this.growing = growing;
    List<String> sample = new ArrayList<>(Collections.nCopies(lines.number() - 1, ""));
    int chars = 0;
    for (String text = lines.next(); text != null; ) {
      sample.add(text);
      chars += text.length();
      text = sample.size() < SAMPLE_LINES && chars < SAMPLE_CHARS ? fromFile() : null;
    }
    CsvLayout found = CsvLayout.find(file, sample);
    layout = found;
    line = found.headerIndex() + 1;
    ahead.addAll(sample.subList(line, sample.size()));
    List<String> timeCells =
        ahead.stream()
            .map(found::cells)
            .map(found::timeCell)
            .filter(TraceTimes::looksLikeTime)
            .toList();
    times = new CsvTimes(file, found, timeCells);
    frameColumn = found.column("frame");
    noteColumn = found.column("note", "notes");
    first = readRow();
    header =
        frameColumn >= 0
            ? TraceHeader.DEFAULT.withRate(TraceHeader.RECORDED)
            : TraceHeader.DEFAULT.withStart(first == null ? 0 : first.t());
  }

  @Override
  public TraceHeader header() {
    return header;
  }

  @Override
  public @Nullable TraceRow next() throws IOException {
    TraceRow row = first != null ? first : readRow();
    first = null;
    return row;
  }

  private @Nullable TraceRow readRow() throws IOException {
    for (String text = nextLine(); text != null; text = nextLine()) {
      int rowLine = line;
      String whole = withRestOfQuotes(text);
      List<String> cells = whole == null ? List.of() : layout.cells(whole);
      if (whole != null && layout.isSkipped(cells)) {
        continue;
      }
      boolean isShort = cells.size() < layout.names().size();
      if (whole == null
          || (isShort && isLastUnfinished() && (!hasShortRows || lines.isStreamCut()))) {
        tally.add("cut", () -> TraceReader.cutOff(file, rowLine));
        return null;
      }
      hasShortRows |= isShort;
      return toRow(cells, rowLine);
    }
    return null;
  }

  /** Null if the file is cut off inside the quotes. */
  private @Nullable String withRestOfQuotes(String text) throws IOException {
    int rowLine = line;
    String whole = text;
    while (layout.endsInQuotes(whole)) {
      if (line == rowLine && isLastUnfinished()) {
        return null;
      }
      String more =
          line - rowLine < SAMPLE_LINES && whole.length() < Lines.LONGEST_LINE ? nextLine() : null;
      if (more == null) {
        throw new BadInputException(
            file, rowLine, "A quote in this row is never closed.", "Close it, or remove it.");
      }
      whole = String.join("\n", whole, more);
    }
    return whole;
  }

  private TraceRow toRow(List<String> cells, int rowLine) {
    checkWidth(cells, rowLine);
    TraceRowBuilder row = TraceRow.builder().line(rowLine);
    row.t(times.read(layout.timeCell(cells), rowLine));
    Map<String, String> set = new LinkedHashMap<>();
    for (int i = 0; i < layout.names().size(); i++) {
      String name = layout.names().get(i);
      String cell = i < cells.size() ? cells.get(i) : "";
      if (i == frameColumn) {
        row.frame(cell.isEmpty() ? null : frame(cell, rowLine));
      } else if (i == noteColumn) {
        row.note(cell.isEmpty() ? null : cell);
      } else if (i != layout.time() && !name.isEmpty()) {
        set.put(name, cell);
      } else if (name.isEmpty() && !cell.isEmpty()) {
        String message = "Column " + (i + 1) + " has no name, so it has no effect.";
        tally.add(
            message, () -> Finding.warning(file, rowLine, message, "Name it after a dimension."));
      }
    }
    return row.set(set).build();
  }

  private void checkWidth(List<String> cells, int rowLine) {
    int width = layout.names().size();
    if (cells.size() <= width) {
      return;
    }
    boolean splitDecimal =
        layout.separator() == ','
            && layout.time() + 1 != frameColumn
            && DIGITS.matcher(cells.get(layout.time() + 1)).matches();
    if (splitDecimal || !cells.stream().skip(width).allMatch(String::isEmpty)) {
      throw new BadInputException(
          file,
          rowLine,
          "This row has " + cells.size() + " cells, and the header has " + width + ".",
          layout.separator() == ','
              ? "A decimal comma is ambiguous where commas separate cells: write 1.5, or use semicolons."
              : "Put quotes around a cell that holds the separator.");
    }
  }

  private Long frame(String cell, int rowLine) {
    Matcher number = FRAME.matcher(cell);
    if (!number.matches()) {
      throw new BadInputException(
          file, rowLine, Names.quote(cell) + " is not a frame number.", "Write a whole number.");
    }
    String digits = number.group(1);
    return Long.valueOf(digits.replace(".", "").replace(",", "").replace(" ", ""));
  }

  private boolean isLastUnfinished() {
    return ahead.isEmpty() && lines.isUnfinished();
  }

  private @Nullable String nextLine() throws IOException {
    String text = ahead.isEmpty() ? fromFile() : ahead.poll();
    line += text == null ? 0 : 1;
    return text;
  }

  private @Nullable String fromFile() throws IOException {
    return growing ? lines.nextWhole() : lines.next();
  }
}
