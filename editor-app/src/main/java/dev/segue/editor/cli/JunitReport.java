package dev.segue.editor.cli;

import static java.util.stream.Collectors.joining;

import dev.segue.model.problem.Finding;
import dev.segue.model.text.Numbers;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** The results of {@code verify} as the JUnit XML that CI systems show. */
final class JunitReport {
  private static final Pattern NOT_XML =
      Pattern.compile("[^\\t\\n\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

  private final List<TraceCheck> checks = new ArrayList<>();
  private final List<Long> nanos = new ArrayList<>();

  void add(TraceCheck check, long took) {
    checks.add(check);
    nanos.add(took);
  }

  long count(TraceCheck.Outcome outcome) {
    return checks.stream().filter(check -> check.outcome() == outcome).count();
  }

  /** How many traces failed for each cause, the most first. */
  List<Map.Entry<String, Long>> failuresByCause() {
    return checks.stream()
        .filter(check -> !check.cause().isEmpty())
        .collect(
            Collectors.groupingBy(TraceCheck::cause, LinkedHashMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .toList();
  }

  void writeTo(String suite, OutputStream out) throws IOException {
    try {
      XMLStreamWriter xml =
          XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
      xml.writeStartDocument("UTF-8", "1.0");
      xml.writeCharacters("\n");
      xml.writeStartElement("testsuite");
      xml.writeAttribute("name", text(suite));
      xml.writeAttribute("tests", String.valueOf(checks.size()));
      xml.writeAttribute("failures", String.valueOf(count(TraceCheck.Outcome.FAILED)));
      xml.writeAttribute("errors", String.valueOf(count(TraceCheck.Outcome.ERROR)));
      xml.writeAttribute("skipped", String.valueOf(count(TraceCheck.Outcome.SKIPPED)));
      xml.writeAttribute("time", seconds(nanos.stream().mapToLong(Long::longValue).sum()));
      for (int i = 0; i < checks.size(); i++) {
        xml.writeCharacters("\n  ");
        writeCase(xml, suite, checks.get(i), nanos.get(i));
      }
      xml.writeCharacters("\n");
      xml.writeEndElement();
      xml.writeCharacters("\n");
      xml.flush();
    } catch (XMLStreamException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private static void writeCase(XMLStreamWriter xml, String suite, TraceCheck check, long took)
      throws XMLStreamException {
    xml.writeStartElement("testcase");
    // CI systems group the cases of one class.
    xml.writeAttribute(
        "classname", text(check.cause().isEmpty() ? suite : suite + ": " + check.cause()));
    xml.writeAttribute("name", text(check.trace().toString()));
    xml.writeAttribute("time", seconds(took));
    if (check.outcome() == TraceCheck.Outcome.FAILED
        || check.outcome() == TraceCheck.Outcome.ERROR) {
      xml.writeStartElement(check.outcome() == TraceCheck.Outcome.FAILED ? "failure" : "error");
      xml.writeAttribute("message", text(check.summary()));
      xml.writeCharacters(
          text((check.summary() + "\n" + String.join("\n", check.details())).strip()));
      xml.writeEndElement();
    } else if (check.outcome() == TraceCheck.Outcome.SKIPPED) {
      xml.writeEmptyElement("skipped");
      xml.writeAttribute("message", text(check.summary()));
    } else if (!check.warnings().isEmpty()) {
      xml.writeStartElement("system-err");
      xml.writeCharacters(
          text(check.warnings().stream().map(Finding::toString).collect(joining("\n"))));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private static String seconds(long nanos) {
    return Numbers.rounded(nanos / 1e9, 3);
  }

  /** XML cannot hold most control characters, even escaped. */
  private static String text(String text) {
    return NOT_XML.matcher(text).replaceAll("\uFFFD");
  }
}
